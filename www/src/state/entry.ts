// A board being entered or corrected: which hex is asked for, and what follows from each answer.

import { type HarborKind, spirals } from "../../../js/engine.ts";
import {
  at,
  type Board,
  edgeOf,
  layoutOf,
  type Size,
  sizeOf,
  TERRAINS,
  type Terrain,
} from "./board.ts";
import { frame, type HarborSlot, moved, withKind } from "./harbor-slots.ts";
import { forced, left } from "./stock.ts";

export interface Entry {
  /** A new board, as opposed to a correction of the one in play. */
  readonly fresh: boolean;
  readonly step: "hexes" | "harbors";
  /** Null where not yet known. */
  readonly tiles: readonly (Terrain | null)[];
  /** Null where not yet known, and on deserts. */
  readonly numbers: readonly (number | null)[];
  readonly slots: readonly HarborSlot[];
  /** The hex, or on the second step the coastal edge, that the user chose to correct. */
  readonly picked: number | null;
}

export function blankEntry(size: Size): Entry {
  const unknown = Array.from({ length: size }, () => null);
  const slots = frame(layoutOf(size), 0);
  return { fresh: true, step: "hexes", tiles: unknown, numbers: unknown, slots, picked: null };
}

export function entryOf({ hexes, harbors }: Board): Entry {
  const layout = layoutOf(sizeOf(hexes));
  return {
    fresh: false,
    step: "hexes",
    tiles: hexes.map((hex) => hex.resource),
    numbers: hexes.map((hex) => hex.number ?? null),
    slots: harbors.map((harbor) => ({ edge: edgeOf(layout, harbor), kind: harbor.kind })),
    picked: null,
  };
}

export function layoutFor(entry: Entry) {
  return layoutOf(sizeOf(entry.tiles));
}

function lacksNumber(entry: Entry, hex: number): boolean {
  return entry.tiles[hex] !== "desert" && entry.numbers[hex] === null;
}

/** The first thing still unknown about the hexes: all resources come before any number. */
export function gap(entry: Entry): { hex: number; wants: "tile" | "number" } | null {
  const bare = entry.tiles.indexOf(null);
  if (bare >= 0) return { hex: bare, wants: "tile" };
  const hex = entry.tiles.findIndex((_, hex) => lacksNumber(entry, hex));
  return hex >= 0 ? { hex, wants: "number" } : null;
}

/** The hex or coastal edge that the next answer is for. */
export function cursor(entry: Entry): number | null {
  const unknown =
    entry.step === "hexes" ? gap(entry)?.hex : entry.slots.find((slot) => !slot.kind)?.edge;
  return entry.picked ?? unknown ?? null;
}

export function takesTile(entry: Entry): boolean {
  return entry.picked !== null || gap(entry)?.wants === "tile";
}

export function takesNumber(entry: Entry): boolean {
  if (entry.picked === null) return gap(entry)?.wants === "number";
  const tile = entry.tiles[entry.picked];
  return tile !== null && tile !== "desert";
}

export function tilesLeft(entry: Entry): Map<Terrain, number> {
  const { tiles } = layoutFor(entry);
  const box = TERRAINS.flatMap((terrain) => Array.from({ length: tiles[terrain] }, () => terrain));
  return left(box, entry.tiles);
}

export function tokensLeft(entry: Entry): Map<number, number> {
  return left(layoutFor(entry).tokens, entry.numbers);
}

export function setTile(entry: Entry, tile: Terrain): Entry {
  const hex = cursor(entry);
  if (hex === null || !takesTile(entry)) return entry;
  const numbers = tile === "desert" ? entry.numbers.with(hex, null) : entry.numbers;
  const next = { ...entry, tiles: entry.tiles.with(hex, tile), numbers };
  const rest = forced(tilesLeft(next), next.tiles.filter((known) => known === null).length);
  return moveOn(entry, { ...next, tiles: next.tiles.map((known) => known ?? rest) });
}

export function setNumber(entry: Entry, number: number): Entry {
  const hex = cursor(entry);
  if (hex === null || !takesNumber(entry)) return entry;
  const next = { ...entry, numbers: entry.numbers.with(hex, number) };
  const lacking = next.tiles.map((_, hex) => lacksNumber(next, hex));
  const rest = forced(tokensLeft(next), lacking.filter(Boolean).length);
  const numbers = next.numbers.map((known, hex) => (lacking[hex] ? rest : known));
  return moveOn(entry, { ...next, numbers });
}

export function setKind(entry: Entry, kind: HarborKind): Entry {
  const edge = cursor(entry);
  if (edge === null) return entry;
  return { ...entry, slots: withKind(layoutFor(entry), entry.slots, edge, kind), picked: null };
}

/** A tap on a coastal edge: the picked harbour moves there if it is empty, else it is picked. */
export function tapEdge(entry: Entry, edge: number): Entry {
  const { slots, picked } = entry;
  const built = (place: number) => slots.some((slot) => slot.edge === place);
  if (picked !== null && built(picked) && !built(edge)) {
    return { ...entry, slots: moved(slots, picked, edge), picked: null };
  }
  return { ...entry, picked: edge === picked ? null : edge };
}

/** All the numbers, when some are missing and exactly one lettered spiral fits the others. */
export function spiral(entry: Entry): (number | null)[] | null {
  if (gap(entry)?.wants !== "number") return null;
  const fitting = spirals(entry.numbers.map((n, hex) => (entry.tiles[hex] === "desert" ? 0 : n)));
  return fitting.length === 1 ? at(fitting, 0).map((number) => number || null) : null;
}

export function fillSpiral(entry: Entry): Entry {
  const numbers = spiral(entry);
  return numbers ? moveOn(entry, { ...entry, numbers }) : entry;
}

/** After an answer: on to the next gap, or to the harbours once a new board's hexes are done. */
function moveOn(before: Entry, after: Entry): Entry {
  if (gap(after)) return { ...after, picked: null };
  const walked = after.fresh && gap(before) !== null;
  return walked ? { ...after, step: "harbors", picked: null } : after;
}

/** The hexes and harbours, once every hex is known. Harbours of unknown kind are left out. */
export function finished(entry: Entry): Pick<Board, "hexes" | "harbors"> | null {
  if (gap(entry)) return null;
  const { coast } = layoutFor(entry);
  const known = entry.slots.filter(
    (slot): slot is HarborSlot & { kind: HarborKind } => !!slot.kind,
  );
  return {
    hexes: entry.tiles.map((tile, hex) => {
      const number = entry.numbers[hex];
      return { resource: tile ?? "desert", ...(number ? { number } : {}) };
    }),
    harbors: known.map(({ edge, kind }) => ({ kind, corners: at(coast, edge) })),
  };
}
