// What the page teaches with. The package does not export these.
import * as core from "../dist/wasm/osadnici.js";
import type { Choice, Comparison, Grade, Params } from "../dist/wasm/types.js";
import type { BoardInput } from "./index.ts";
import { start } from "./wasm.ts";

/** The grade of a pick that gives up `loss` of the chance to win. "excellent" is a near tie. */
export function grade(loss: number): Grade {
  start();
  return core.grade(loss);
}

/** What a strong player who places next might pick, or null once the draft is over. */
export function opponentPick(board: BoardInput, seed: number): Choice | null {
  start();
  return core.opponentPick(board, seed);
}

/** `corner` beside the one that `best` advises for the seat's next village, if it is free. */
export function whyNot(board: BoardInput, params: Params, corner: number): Comparison | null {
  start();
  return core.whyNot(board, params, corner);
}

/** The `forecast` of `review`, without grading the picks. */
export function forecast(board: BoardInput): number[] {
  start();
  return core.forecast(board);
}

/** The board code of the puzzle for a `day` such as 20261225. */
export function dailyPuzzle(day: number): string {
  start();
  return core.dailyPuzzle(day);
}
