// The words of the game, and the grammar that the other parts share.

import { grammarOf } from "../../grammar.ts";
import type en from "../en/words.ts";

export const { form, plural, listed } = grammarOf("de");

export const terrain = {
  wood: "Holz",
  brick: "Lehm",
  sheep: "Wolle",
  wheat: "Getreide",
  ore: "Erz",
  desert: "Wüste",
};
type Terrain = keyof typeof terrain;

export const words = (kinds: readonly Terrain[]) => listed(kinds.map((kind) => terrain[kind]));
export const pips = (count: number) => plural(count, "Pünktchen", "Pünktchen");
export const hexes = (count: number) => plural(count, "Feld", "Felder");
export const villages = (count: number) => plural(count, "Siedlung", "Siedlungen");

/** Such as "Erzhafen". "Wolle" loses its e in a compound. */
export const compound = (resource: string, noun: string) =>
  `${resource === terrain.sheep ? "Woll" : resource}${noun}`;
const harbor = (resource: string | null) => (resource ? compound(resource, "hafen") : "3:1-Hafen");
export const harborOf = (kind: Terrain | "any") => harbor(kind === "any" ? null : terrain[kind]);

export default {
  terrain,

  keys: "hlwgeua",

  harbor,

  colon: ":",

  percent: (value) => `${value}\u00a0%`,

  pips,

  corner: (corner) => `Kreuzung ${corner}`,
} satisfies typeof en;
