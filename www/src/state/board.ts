// What the engine says about each size of board, asked once, and the names of its parts.

import type * as engine from "../../../js/engine.ts";
import { geometry, type Harbor, type HarborKind, kit, type Seat } from "../../../js/engine.ts";

export type Size = engine.Kit["sizes"][number];
/** A board in its clean form, with every key. */
export type Board = engine.CleanPosition;
export type Terrain = engine.Resource;
type Resource = Exclude<Terrain, "desert">;
export type Layout = engine.Layout & engine.Kit & { readonly size: Size };

export const RESOURCES: readonly Resource[] = ["wood", "brick", "sheep", "wheat", "ore"];
export const TERRAINS: readonly Terrain[] = [...RESOURCES, "desert"];
export const HARBOR_KINDS: readonly HarborKind[] = [...RESOURCES, "any"];

const layouts = new Map<Size, Layout>();

export function layoutOf(size: Size): Layout {
  const layout = layouts.get(size) ?? { ...geometry(size), ...kit(size), size };
  layouts.set(size, layout);
  return layout;
}

/** The layout of a board, or of one half known. */
export function layoutFor(
  board: Pick<Board, "hexes"> | Pick<engine.PartialBoard, "tiles">,
): Layout {
  return layoutOf(sizeOf("hexes" in board ? board.hexes : board.tiles));
}

/** The hexes are those of a board that the engine has checked. */
export function sizeOf(hexes: readonly unknown[]): Size {
  return hexes.length as Size;
}

/** The item at an index that is known to exist. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`no item ${index} among ${items.length}`);
  return item;
}

/** The place of a harbour's edge in `layout.coast`. */
export function edgeOf(layout: Layout, { corners }: Harbor): number {
  return layout.coast.findIndex((edge) => edge.every((corner) => corners.includes(corner)));
}

/** A village of the draft. */
export interface Placed {
  readonly corner: number;
  /** The corner that its road leads to, or null if that is not known. */
  readonly road: number | null;
}

export function placedOn(draft: {
  readonly villages: readonly number[];
  readonly roads?: readonly (number | null)[] | undefined;
}): Placed[] {
  return draft.villages.map((corner, turn) => ({ corner, road: draft.roads?.[turn] ?? null }));
}

/** In the clean form, where `roads` ends with the last that is known and is absent if none is. */
export function withPlaced(board: Board, placed: readonly Placed[]): Board {
  const { roads: _, rules, ...bare } = board;
  const known = placed.findLastIndex(({ road }) => road !== null) + 1;
  return {
    ...bare,
    villages: placed.map(({ corner }) => corner),
    ...(known > 0 && { roads: placed.slice(0, known).map(({ road }) => road) }),
    ...(rules && { rules }),
  };
}

/** The seats of the largest table. */
export function allSeats(): readonly Seat[] {
  return layoutOf(Math.max(...layoutOf(19).sizes) as Size).seats;
}

/** How many can play on a board. */
export function playerCounts({ minPlayers, seats }: Layout): number[] {
  return seats.map((_, index) => index + 1).slice(minPlayers - 1);
}
