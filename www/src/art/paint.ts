// The colours of the drawing. They go on it as attributes, so that it needs no style sheet.

import type { Terrain } from "../state/board.ts";
import type { Color } from "../state/table.ts";

export const INK = "#2b2420";
export const NIGHT = "#22284a";
export const GOLD = "#ffcb3d";
export const CREAM = "#fff9ea";
export const TIMBER = "#6b4226";

export const LAND: Record<Terrain | "unknown", string> = {
  wood: "#6fae62",
  brick: "#e8976a",
  sheep: "#bfdc7c",
  wheat: "#f3c94f",
  ore: "#b3bac9",
  desert: "#eedcae",
  unknown: "#fffdf6",
};

export const PIECES: Record<Color, string> = {
  red: "#cf2b2b",
  blue: "#1f5fc9",
  white: "#fff",
  orange: "#ff9421",
  green: "#1a7a3c",
  brown: "#744520",
  purple: "#7a3cb0",
  black: "#222",
  pink: "#f59ac4",
  yellow: "#ffe32b",
};

/** The colour that reads on a piece. */
export function letterOn(color: Color): string {
  return ["white", "orange", "pink", "yellow"].includes(color) ? "#222" : "#fff";
}

/** CSS that gives a class for each terrain and piece colour a `--tone`, for a bar to use. */
export const tones = Object.entries({ ...LAND, ...PIECES })
  .map(([name, tone]) => `.${name}{--tone:${tone}}`)
  .join("");
