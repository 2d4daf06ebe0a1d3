// What the page needs to set up a table. The package does not export these.
import * as core from "../dist/wasm/osadnici.js";
import type { Fairness, RuleChoices } from "../dist/wasm/types.js";
import type { BoardInput } from "./index.ts";
import { start } from "./wasm.ts";

/** The presets of the table's rules, and the values that each rule can take. */
export function ruleChoices(): RuleChoices {
  start();
  return core.ruleChoices();
}

/** Whether a board says anything of the rules, even if only that they are the usual ones. */
export function statesRules(board: BoardInput): boolean {
  start();
  return core.statesRules(board);
}

/** How fair a board is, given each seat's chance to win before the draft. */
export function fairness(forecast: readonly number[]): Fairness {
  start();
  return core.fairness(Float64Array.from(forecast));
}
