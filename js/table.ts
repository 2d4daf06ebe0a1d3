// What the page needs to set up a table. The package does not export these.
import * as core from "../dist/wasm/osadnici.js";
import type { RuleChoices } from "../dist/wasm/types.js";
import { start } from "./wasm.ts";

/** The presets of the table's rules, and the values that each rule can take. */
export function ruleChoices(): RuleChoices {
  start();
  return core.ruleChoices();
}
