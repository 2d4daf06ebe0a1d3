// What the page needs of the rules while a board is being entered.
import * as core from "../dist/wasm/osadnici.js";
import type { Deduction, PartialBoard } from "../dist/wasm/types.js";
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
