// What the engine says about each size of board, asked once, and the names of its parts.

import type * as engine from "../../../js/engine.ts";
import { geometry, type Harbor, type HarborKind, kit } from "../../../js/engine.ts";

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
