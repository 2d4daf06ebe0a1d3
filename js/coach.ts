// What the page teaches with. The package does not export these.
import * as core from "../dist/wasm/osadnici.js";
import type { Advice, Choice, Comparison, Grade, Params, PickReport } from "../dist/wasm/types.js";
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

/**
 * `advise`, but while the seat waits for its first village, `first`, the second list and the plan
 * rest on the best corner that will probably still be free.
 */
export function adviseForLikeliest(board: BoardInput, params: Params): Advice {
  start();
  return core.adviseForLikeliest(board, params);
}

/** The review of village number `turn` alone, counting from 0, if it is on the board. */
export function gradePick(board: BoardInput, turn: number): PickReport | null {
  start();
  return core.gradePick(board, turn);
}

/** The road that `review` holds best for village number `turn`, if it is on the board. */
export function bestRoad(board: BoardInput, turn: number): number | null {
  start();
  return core.bestRoad(board, turn);
}

/** The board code of the puzzle for a `day` such as 20261225. */
export function dailyPuzzle(day: number): string {
  start();
  return core.dailyPuzzle(day);
}
