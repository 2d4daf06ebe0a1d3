// A board being entered or corrected: which hex is asked for, and what follows from each answer.

import { type Deduction, deduce, type HarborKind, type PartialBoard } from "../../../js/engine.ts";
import { at, type Board, edgeOf, layoutFor, type Size, type Terrain } from "./board.ts";

export interface Entry extends PartialBoard {
  /** A new board, as opposed to a correction of the one in play. */
  readonly fresh: boolean;
  readonly step: "hexes" | "harbors";
  /** The hex, or on the second step the coastal edge, that the user chose to correct. */
  readonly picked: number | null;
}

const deductions = new WeakMap<PartialBoard, Deduction>();

/** What the engine makes of it, asked once. */
export function deduced(known: PartialBoard): Deduction {
  const deduction = deductions.get(known) ?? deduce(known);
  deductions.set(known, deduction);
  return deduction;
}

export function blankEntry(size: Size): Entry {
  const unknown = Array.from({ length: size }, () => null);
  const bare = { tiles: unknown, numbers: unknown, slots: [] };
  return { ...bare, slots: deduced(bare).usual, fresh: true, step: "hexes", picked: null };
}

export function entryOf({ hexes, harbors }: Board): Entry {
  const layout = layoutFor({ hexes });
  return {
    fresh: false,
    step: "hexes",
    tiles: hexes.map((hex) => hex.resource),
    numbers: hexes.map((hex) => hex.number ?? null),
    slots: harbors.map((harbor) => ({ edge: edgeOf(layout, harbor), kind: harbor.kind })),
    picked: null,
  };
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

export function setTile(entry: Entry, tile: Terrain): Entry {
  const hex = cursor(entry);
  if (hex === null || !takesTile(entry)) return entry;
  const numbers = tile === "desert" ? entry.numbers.with(hex, null) : entry.numbers;
  const next = { ...entry, tiles: entry.tiles.with(hex, tile), numbers };
  return moveOn(entry, { ...next, tiles: deduced(next).implied.tiles });
}

export function setNumber(entry: Entry, number: number): Entry {
  const hex = cursor(entry);
  if (hex === null || !takesNumber(entry)) return entry;
  const next = { ...entry, numbers: entry.numbers.with(hex, number) };
  return moveOn(entry, { ...next, numbers: deduced(next).implied.numbers });
}

/** Sets the kind at the marked edge, adding a harbour if there is none. */
export function setKind(entry: Entry, kind: HarborKind): Entry {
  const edge = cursor(entry);
  if (edge === null) return entry;
  const next = { ...entry, slots: [...slotsBut(entry, edge), { edge, kind }] };
  return { ...next, slots: deduced(next).implied.slots, picked: null };
}

export function slotsBut({ slots }: Entry, edge: number): Entry["slots"] {
  return slots.filter((slot) => slot.edge !== edge);
}

/** A tap on a coastal edge: the picked harbour moves there if it is empty, else it is picked. */
export function tapEdge(entry: Entry, edge: number): Entry {
  const { slots, picked } = entry;
  const built = (place: number) => slots.some((slot) => slot.edge === place);
  if (picked !== null && built(picked) && !built(edge)) {
    const moved = slots.map((slot) => (slot.edge === picked ? { ...slot, edge } : slot));
    return { ...entry, slots: moved.toSorted((a, b) => a.edge - b.edge), picked: null };
  }
  return { ...entry, picked: edge === picked ? null : edge };
}

/** All the numbers, when some are missing and exactly one lettered spiral fits the others. */
export function spiral(entry: Entry): (number | null)[] | null {
  if (gap(entry)?.wants !== "number") return null;
  const fitting = deduced(entry).spirals;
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
  const { whole } = deduced({ ...entry, slots: entry.slots.filter((slot) => slot.kind) });
  return whole && { hexes: whole.hexes, harbors: whole.harbors };
}
