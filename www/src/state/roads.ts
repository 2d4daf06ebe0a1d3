// The villages of a draft, each with its road.

import type { Board } from "./board.ts";

export interface Placed {
  readonly corner: number;
  /** The corner that the road leads to, or null if that is not known. */
  readonly road: number | null;
}

interface Draft {
  readonly villages: readonly number[];
  readonly roads?: readonly (number | null)[] | undefined;
}

export function placedOn({ villages, roads }: Draft): Placed[] {
  return villages.map((corner, turn) => ({ corner, road: roads?.[turn] ?? null }));
}

/** In the clean form, where `roads` ends with the last that is known and is absent if none is. */
export function withPlaced(board: Board, placed: readonly Placed[]): Board {
  const { roads: _, ...bare } = board;
  const known = placed.findLastIndex(({ road }) => road !== null) + 1;
  return {
    ...bare,
    villages: placed.map(({ corner }) => corner),
    ...(known > 0 && { roads: placed.slice(0, known).map(({ road }) => road) }),
  };
}
