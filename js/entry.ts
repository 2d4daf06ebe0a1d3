// What the page needs of the rules while a board is being entered.
import * as core from "../dist/wasm/osadnici.js";
import type { Deduction, PartialBoard, PieceOrder } from "../dist/wasm/types.js";
import { start } from "./wasm.ts";

/** All that follows from a board half known. */
export function deduce(known: PartialBoard): Deduction {
  start();
  return core.deduce(known);
}

/** The board whose deduction has this `text`, or null if it is damaged past reading. */
export function readPartial(text: string): PartialBoard | null {
  start();
  return core.readPartial(text);
}

/**
 * A draft that could have left these pieces on a board of `size` hexes, or null if none does.
 * `chosen` has the indices of the first pieces, in their order.
 */
export function pieceOrder(
  size: number,
  pieces: readonly { corner: number; color: string; city: boolean }[],
  usualPlayers: number,
  chosen: readonly number[],
): PieceOrder | null {
  start();
  const colors = pieces.map(({ color }) => color);
  const numbers = pieces.flatMap((it) => [it.corner, colors.indexOf(it.color), Number(it.city)]);
  return core.pieceOrder(size, Uint8Array.from(numbers), usualPlayers, Uint32Array.from(chosen));
}
