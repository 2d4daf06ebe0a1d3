// The board as text, with its hexes and the numbers of its corners.
import { geometry, type Position, survey } from "../engine.ts";
import { columns, seatAndPiece } from "./layout.ts";

/** Characters across half a hex. */
const HALF_HEX = 5;
/** Lines from one row of hexes to the next: corners, slanted edges, corners, and two for the hex. */
const ROW_LINES = 5;
/** Half the width of the widest label, "[53]". */
const MARGIN = 2;

export function describeMap(board: Position): string {
  return [...drawing(board), ...legend(board)].join("\n");
}

function drawing({ hexes, villages = [] }: Position): string[] {
  const layout = geometry(hexes.length as 19 | 30);
  const left = Math.min(...layout.corners.map(({ x }) => x));
  const top = Math.min(...layout.hexes.map(({ y }) => y));
  const lines: string[] = [];
  const write = (line: number, centre: number, text: string) => {
    const start = Math.round(centre) - Math.floor(text.length / 2);
    const before = (lines[line] ?? "").padEnd(start);
    lines[line] = before.slice(0, start) + text + before.slice(start + text.length);
  };
  // From a hex's top corner to each of its corners, clockwise, as lines and half hexes.
  const toCorners = [
    [0, 0],
    [2, 1],
    [5, 1],
    [7, 0],
    [5, -1],
    [2, -1],
  ] as const;

  for (const [index, { x, y, corners }] of layout.hexes.entries()) {
    const line = ROW_LINES * Math.round((y - top) / 1.5);
    const centre = MARGIN + HALF_HEX * Math.round((x - left) / Math.sqrt(0.75));
    for (const [place, [down, across]] of toCorners.entries()) {
      const corner = corners[place] ?? 0;
      const label = villages.includes(corner) ? `[${corner}]` : `${corner}`;
      write(line + down, centre + across * HALF_HEX, label);
    }
    for (const side of [-1, 1]) {
      const slant = centre + side * (HALF_HEX / 2) - 0.5;
      write(line + 1, slant, side < 0 ? "/" : "\\");
      write(line + 6, slant, side < 0 ? "\\" : "/");
      for (const down of [3, 4]) write(line + down, centre + side * HALF_HEX, "|");
    }
    const { resource = "", number = undefined } = hexes[index] ?? {};
    write(line + 3, centre, resource);
    if (number) write(line + 4, centre, `(${number})`);
  }
  return lines;
}

function legend(board: Position): string[] {
  const { harbors = [], villages = [], roads = [] } = board;
  const { order, cities } = survey(board);
  const ports = harbors.map(({ kind, corners }) => [
    kind === "any" ? "3:1" : kind,
    corners.join(" and "),
  ]);
  const pieces = villages.map((corner, turn) => [
    seatAndPiece(order[turn] ?? "", cities[turn]),
    `${corner}`,
    typeof roads[turn] === "number" ? `road to ${roads[turn]}` : "",
  ]);
  const section = (heading: string, rows: string[][]) =>
    rows.length ? ["", heading, ...columns(rows)] : [];
  return [...section("Harbours", ports), ...section("Villages", pieces)];
}
