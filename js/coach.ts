// What the page teaches with. The package does not export these.
import * as core from "../dist/wasm/osadnici.js";
import type { Choice, Grade } from "../dist/wasm/types.js";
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
