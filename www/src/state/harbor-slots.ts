// The harbours of a board being entered.

import type { HarborKind } from "../../../js/engine.ts";
import { at, edgeOf, type Layout } from "./board.ts";
import { forced, left } from "./stock.ts";

/** A harbour by its place in `layout.coast`. Its kind is null until known. */
export interface Pier {
  readonly edge: number;
  readonly kind: HarborKind | null;
}

type Piers = readonly Pier[];

function clockwise(piers: Piers): Piers {
  return piers.toSorted((a, b) => a.edge - b.edge);
}

export function frame(layout: Layout, turn: number): Piers {
  const harbors = at(layout.frames, turn % layout.frames.length);
  return clockwise(harbors.map((harbor) => ({ edge: edgeOf(layout, harbor), kind: harbor.kind })));
}

/** Which turn of the usual frame these harbours are, kinds included; else -1. */
function turnOf(layout: Layout, piers: Piers): number {
  const spelt = JSON.stringify(clockwise(piers));
  return layout.frames.findIndex((_, turn) => JSON.stringify(frame(layout, turn)) === spelt);
}

/** The same harbours, a sixth of the way further round the coast. */
export function turned(layout: Layout, piers: Piers): Piers {
  const turn = turnOf(layout, piers);
  if (turn >= 0) return frame(layout, turn + 1);
  const edges = layout.coast.length;
  const step = Math.round(edges / layout.frames.length);
  return clockwise(piers.map((pier) => ({ ...pier, edge: (pier.edge + step) % edges })));
}

export function withoutKinds(piers: Piers): Piers {
  return clockwise(piers.map(({ edge }) => ({ edge, kind: null })));
}

export function kindsLeft(layout: Layout, piers: Piers): Map<HarborKind, number> {
  const kinds = piers.map((pier) => pier.kind);
  return left(layout.harborKinds, kinds);
}

/** Sets the kind at an edge, adding a harbour if there is none, and eliminates what it can. */
export function withKind(layout: Layout, piers: Piers, edge: number, kind: HarborKind): Piers {
  const next = clockwise([...without(piers, edge), { edge, kind }]);
  const rest = forced(kindsLeft(layout, next), next.filter((pier) => !pier.kind).length);
  return next.map((pier) => ({ edge: pier.edge, kind: pier.kind ?? rest }));
}

export function moved(piers: Piers, from: number, to: number): Piers {
  return clockwise(piers.map((pier) => (pier.edge === from ? { ...pier, edge: to } : pier)));
}

export function without(piers: Piers, edge: number): Piers {
  return piers.filter((pier) => pier.edge !== edge);
}
