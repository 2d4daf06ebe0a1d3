// What only the page and the command line need of the parser.
import * as core from "../dist/wasm/osadnici.js";
import type { HexAsRead, Reading } from "../dist/wasm/types.js";
import type { BoardInput } from "./index.ts";
import { start } from "./wasm.ts";

/** A position in its clean form. It has `roads` and `rules` only if they say something. */
export type CleanPosition = Reading["board"];

/**
 * Like `readBoard`, with `params` checked and winning over what the board carries. If neither says
 * how many play, it is `usualPlayers`, or the nearest number that the board and its villages allow.
 */
export function readPosition(
  board: BoardInput,
  params: object | string,
  usualPlayers?: number,
): Reading {
  start();
  return core.readPosition(board, params, usualPlayers);
}

/**
 * The hexes in a text or a file as far as they can be read, even if the board is refused. There are
 * none unless they fill the rows of a board.
 */
export function hexesAsRead(input: BoardInput): HexAsRead[] {
  start();
  return core.hexesAsRead(input);
}
