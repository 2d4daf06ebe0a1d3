// The harbours of a board being entered.

import type { HarborKind } from "../../../js/engine.ts";
import { at, edgeOf, type Layout } from "./board.ts";
import { forced, left } from "./stock.ts";

/** A harbour by its place in `layout.coast`. Its kind is null until known. */
export interface HarborSlot {
  readonly edge: number;
  readonly kind: HarborKind | null;
}

type Slots = readonly HarborSlot[];

function clockwise(slots: Slots): Slots {
  return slots.toSorted((a, b) => a.edge - b.edge);
}

export function frame(layout: Layout, turn: number): Slots {
  const harbors = at(layout.frames, turn % layout.frames.length);
  return clockwise(harbors.map((harbor) => ({ edge: edgeOf(layout, harbor), kind: harbor.kind })));
}

/** Which turn of the usual frame these harbours are, kinds included; else -1. */
function turnOf(layout: Layout, slots: Slots): number {
  const spelt = JSON.stringify(clockwise(slots));
  return layout.frames.findIndex((_, turn) => JSON.stringify(frame(layout, turn)) === spelt);
}

/** The same harbours, a sixth of the way further round the coast. */
export function turned(layout: Layout, slots: Slots): Slots {
  const turn = turnOf(layout, slots);
  if (turn >= 0) return frame(layout, turn + 1);
  const edges = layout.coast.length;
  const step = Math.round(edges / layout.frames.length);
  return clockwise(slots.map((slot) => ({ ...slot, edge: (slot.edge + step) % edges })));
}

export function withoutKinds(slots: Slots): Slots {
  return clockwise(slots.map(({ edge }) => ({ edge, kind: null })));
}

export function kindsLeft(layout: Layout, slots: Slots): Map<HarborKind, number> {
  const kinds = slots.map((slot) => slot.kind);
  return left(layout.harborKinds, kinds);
}

/** Sets the kind at an edge, adding a harbour if there is none, and eliminates what it can. */
export function withKind(layout: Layout, slots: Slots, edge: number, kind: HarborKind): Slots {
  const next = clockwise([...without(slots, edge), { edge, kind }]);
  const rest = forced(kindsLeft(layout, next), next.filter((slot) => !slot.kind).length);
  return next.map((slot) => ({ edge: slot.edge, kind: slot.kind ?? rest }));
}

export function moved(slots: Slots, from: number, to: number): Slots {
  return clockwise(slots.map((slot) => (slot.edge === from ? { ...slot, edge: to } : slot)));
}

export function without(slots: Slots, edge: number): Slots {
  return slots.filter((slot) => slot.edge !== edge);
}
