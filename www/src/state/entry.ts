// A board being entered or corrected: which hex is asked for, and what follows from each answer.

import { type Deduction, deduce, type HarborKind, type PartialBoard } from "../../../js/engine.ts";
import {
  at,
  type Board,
  edgeOf,
  HARBOR_KINDS,
  layoutFor,
  type Size,
  type Terrain,
} from "./board.ts";
import type { Picture } from "./picture.ts";

/** It holds only what the user has said. The rest is deduced anew, so it follows a correction. */
export interface Entry extends PartialBoard {
  /** A new board, as opposed to a correction of the one in play. */
  readonly isNew: boolean;
  readonly step: "hexes" | "harbors";
  /** The hex, or on the second step the coastal edge, that the user chose to correct. */
  readonly picked: number | null;
  /** The last numbers have just followed by elimination, and wait for the user to confirm them. */
  readonly confirming?: boolean;
  /** The picture that the board is coming from. */
  readonly picture?: Picture | undefined;
}

/** What a key says. */
export type Answer = Terrain | HarborKind | number;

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
  return { ...bare, slots: deduced(bare).usual, isNew: true, step: "hexes", picked: null };
}

export function entryOf({ hexes, harbors }: Pick<Board, "hexes" | "harbors">): Entry {
  const layout = layoutFor({ hexes });
  return {
    isNew: false,
    step: "hexes",
    tiles: hexes.map((hex) => hex.resource),
    numbers: hexes.map((hex) => hex.number ?? null),
    slots: harbors.map((harbor) => ({ edge: edgeOf(layout, harbor), kind: harbor.kind })),
    picked: null,
  };
}

export function isBlank(entry: Entry): boolean {
  return entry.tiles.every((tile) => tile === null);
}

/** At a step, with nothing chosen. */
export function onStep(entry: Entry, step: Entry["step"]): Entry {
  return { ...entry, step, picked: null, confirming: false };
}

/** The first thing still unknown about the hexes: all resources come before any number. */
export function firstUnknown(entry: Entry): { hex: number; wants: "tile" | "number" } | null {
  const { tiles, numbers } = deduced(entry).implied;
  const bare = tiles.indexOf(null);
  if (bare >= 0) return { hex: bare, wants: "tile" };
  const hex = deduced(entry).takesNumber.findIndex((takes, hex) => takes && numbers[hex] === null);
  return hex >= 0 ? { hex, wants: "number" } : null;
}

/** The hex or coastal edge that the next answer is for. */
export function cursor(entry: Entry): number | null {
  const { numbers, slots } = deduced(entry).implied;
  if (entry.step === "harbors") return entry.picked ?? slots.find((it) => !it.kind)?.edge ?? null;
  const settled = numbers.findIndex((number, hex) => number !== entry.numbers[hex]);
  return (
    entry.picked ?? firstUnknown(entry)?.hex ?? (entry.confirming && settled >= 0 ? settled : null)
  );
}

export function takesTile(entry: Entry): boolean {
  return entry.picked !== null || firstUnknown(entry)?.wants === "tile";
}

export function takesNumber(entry: Entry): boolean {
  const hex = cursor(entry);
  const { implied, takesNumber } = deduced(entry);
  return hex !== null && implied.tiles[hex] !== null && at(takesNumber, hex);
}

/** The entry after a key, or the same one if that key says nothing of the marked place. */
export function withAnswer(entry: Entry, answer: Answer): Entry {
  const place = cursor(entry);
  if (place === null) return entry;
  if (entry.step === "harbors") {
    const kind = HARBOR_KINDS.find((kind) => kind === (answer === 3 ? "any" : answer));
    return kind ? withKind(entry, place, kind) : entry;
  }
  if (typeof answer === "number")
    return takesNumber(entry) ? numbered(entry, place, answer) : entry;
  if (answer === "any" || !takesTile(entry)) return entry;
  const next = withTile(entry, place, answer);
  if (entry.picked === null || firstUnknown(entry)?.wants === "tile")
    return { ...next, picked: null };
  // The corrected hex stays chosen, so that its number can follow. But while the numbers are being
  // entered, the next one is meant for the next hex, unless this hex has none yet.
  const confirming = entry.confirming ?? false;
  const lacksNumber = takesNumber(next) && deduced(next).implied.numbers[place] === null;
  const stays = lacksNumber || !(firstUnknown(entry) || confirming);
  return stays ? next : { ...next, picked: null, confirming };
}

export function withTile(entry: Entry, hex: number, tile: Terrain): Entry {
  const next = { ...entry, tiles: entry.tiles.with(hex, tile), confirming: false };
  return deduced(next).takesNumber[hex] ? next : { ...next, numbers: next.numbers.with(hex, null) };
}

/** On to the next gap, or to the harbours once a new board's last number has been given. */
function numbered(entry: Entry, hex: number, number: number): Entry {
  const next = { ...entry, numbers: entry.numbers.with(hex, number) };
  if (firstUnknown(next)) return onStep(next, "hexes");
  if (entry.picked !== null || !entry.isNew) return next;
  const confirming = { ...next, confirming: true };
  return cursor(confirming) === null ? onStep(next, "harbors") : confirming;
}

/** Sets the kind at an edge, adding a harbour if there is none. */
export function withKind(entry: Entry, edge: number, kind: HarborKind): Entry {
  return { ...entry, slots: [...slotsWithout(entry, edge), { edge, kind }], picked: null };
}

export function slotsWithout({ slots }: Entry, edge: number): Entry["slots"] {
  return slots.filter((slot) => slot.edge !== edge);
}

/** A tap on a hex, at either step: it is picked for correction, or let go if it was picked. */
export function tapHex(entry: Entry, hex: number): Entry {
  if (entry.step === "harbors") return { ...onStep(entry, "hexes"), picked: hex };
  return { ...entry, picked: hex === entry.picked ? null : hex };
}

/** A tap on a coastal edge: the picked harbour moves there if it is empty, else it is picked. */
export function tapEdge(entry: Entry, edge: number): Entry {
  const { slots, picked } = entry;
  const built = (place: number) => slots.some((slot) => slot.edge === place);
  if (picked !== null && built(picked) && !built(edge)) {
    const moved = slots.map((slot) => (slot.edge === picked ? { ...slot, edge } : slot));
    return { ...entry, slots: moved, picked: null };
  }
  return { ...entry, picked: edge === picked ? null : edge };
}

/** All the numbers, when some are missing and exactly one lettered spiral fits the others. */
export function spiral(entry: Entry): (number | null)[] | null {
  const { spirals } = deduced(entry);
  const fits = firstUnknown(entry)?.wants === "number" && spirals.length === 1;
  return fits ? at(spirals, 0).map((number) => number || null) : null;
}

/** The hexes and harbours, once nothing of them is left open. */
export function finished(entry: Entry): Pick<Board, "hexes" | "harbors"> | null {
  const { whole } = deduced(entry);
  return whole && { hexes: whole.hexes, harbors: whole.harbors };
}
