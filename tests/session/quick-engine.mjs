// The engine as these tests give it to the session. Its two slowest searches are left out: the
// core's own tests and the browser's cover them.
import { boardCode, randomBoard as deal } from "../../js/engine.ts";

export * from "../../js/engine.ts";

/** An ordinary board where a fair one is asked for. */
export const randomBoard = (options) => deal({ ...options, fair: false });

/** A position that differs from day to day, with the last two villages of the draft to come. */
export function dailyPuzzle(day) {
  return boardCode({ ...deal({ seed: day }), villages: [28, 31, 12, 44, 14, 45] });
}
