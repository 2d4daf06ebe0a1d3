// Where a problem is, as a player would point it out.

import type { Problem } from "../../../js/engine.ts";
import { at, type Layout } from "../state/board.ts";
import type { Text } from "./language.ts";

/** Such as "row 3, third hex". */
export function hexPlace(t: Text, { hexes }: Layout, hex: number): string {
  const { y } = at(hexes, hex);
  const row = new Set(hexes.slice(0, hex + 1).map((other) => other.y)).size;
  const along = hex - hexes.findIndex((other) => other.y === y);
  return t.places.inRow(row, at(t.places.nth, along));
}

/** The hexes that a problem is about. */
export function hexesOf({ code, path, details }: Problem): number[] {
  if (Array.isArray(details.hexes)) return details.hexes.map(Number);
  // This one's path counts rows.
  const hex = code === "row-length" ? undefined : /^hexes\[(\d+)/.exec(path)?.[1];
  return hex ? [Number(hex)] : [];
}

/** Empty if the message says it all. Without a layout, nobody knows where the rows break. */
export function placeOf(t: Text, problem: Problem, layout: Layout | null): string {
  const hexes = hexesOf(problem).map((hex) =>
    layout && hex < layout.size ? hexPlace(t, layout, hex) : t.entry.hex(hex + 1),
  );
  if (hexes.length > 0) return hexes.join("; ");
  const [, list, index] = /^(harbors|villages|roads)\[(\d+)/.exec(problem.path) ?? [];
  if (list) return t.places[list as "harbors" | "villages" | "roads"](Number(index) + 1);
  // Any other path is a key that the user wrote.
  return /^(hexes|harbors|villages|board)\b/.test(problem.path) ? "" : problem.path;
}
