// The package's public functions. Each throws an Error with the fields of `Problem` on bad input.
import * as core from "../dist/wasm/osadnici.js";
import type {
  Advice,
  Board,
  Deal,
  Layout,
  Params,
  Position,
  Reading,
  Review,
} from "../dist/wasm/types.js";
import { start } from "./wasm.ts";

export type {
  Advice,
  Board,
  Choice,
  Criterion,
  Deal,
  GradedPick,
  Harbor,
  HarborKind,
  Layout,
  LinePick,
  Params,
  Plan,
  Position,
  Problem,
  Reading,
  Reason,
  Resource,
  Review,
  Rules,
  Seat,
  Tile,
} from "../dist/wasm/types.js";

/**
 * A board as an object, as JSON, as its code, as a link or as plain words, or the bytes of a file
 * that holds one of these. Any object is let in, since the parser knows more spellings than `Board`.
 */
export type BoardInput = Board | string | Uint8Array | object;

/** Says where to build the first village, and ranks the corners for the second. */
export function advise(board: BoardInput, params?: Params | string | null): Advice {
  start();
  return core.advise(board, params);
}

/** Grades the villages on the board by `best`. Of the params it uses only `players` and `rules`. */
export function review(board: BoardInput, params?: Params | string | null): Review {
  start();
  return core.review(board, params);
}

/** Checks a board and gives it in its clean form, with whatever a link carried. */
export function readBoard(board: BoardInput): Reading {
  start();
  return core.readPosition(board, null);
}

/** The board code: hexes, harbours, villages and players on one line that is safe in a URL. */
export function boardCode(board: BoardInput): string {
  start();
  return core.boardCode(board);
}

/** The rule book's board for beginners. */
export function beginnersBoard(): Required<Board> {
  start();
  return core.beginnersBoard();
}

/** A board dealt at random, with no two red numbers touching. A `fair` one takes about a second. */
export function randomBoard(deal?: Deal): Required<Board> & Position {
  start();
  return core.randomBoard(deal);
}

/** Where the hexes and corners lie, and who touches whom, on the board of 19 or 30 hexes. */
export function geometry(size: 19 | 30 = 19): Layout {
  start();
  return core.geometry(size);
}
