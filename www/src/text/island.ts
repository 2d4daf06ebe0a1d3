// A board in words, for whoever cannot see its picture.

import type { Island } from "../art/island.ts";
import { at, type Board, layoutFor } from "../state/board.ts";
import type { Diagram } from "../state/diagram.ts";
import type { Text } from "./language.ts";
import { cornerName, hexName } from "./names.ts";

export function describeIsland(t: Text, { tiles, numbers }: Island): string {
  const { hexes } = layoutFor({ tiles: [...tiles] });
  const rows = new Map<number, string[]>();
  tiles.forEach((tile, hex) => {
    const { y } = at(hexes, hex);
    rows.set(y, [...(rows.get(y) ?? []), tile ? hexName(t, tile, numbers[hex]) : t.entry.empty]);
  });
  const said = [...rows.values()].map(
    (row, index) => `${t.board.row(index + 1)}${t.colon} ${row.join(", ")}`,
  );
  return `${t.board.label}. ${said.join(". ")}.`;
}

/** An author's labels with the corners that they are on, then the arrows. */
export function describeMarks(t: Text, board: Board, { marks, arrows }: Diagram): string {
  const name = (corner: number) => cornerName(t, board, corner);
  return [
    ...marks.map(({ corner, label }) => `${label || t.corner(corner)}${t.colon} ${name(corner)}.`),
    ...arrows.map((ends) => `${ends.map(name).join(" → ")}.`),
  ].join(" ");
}
