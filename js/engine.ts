// The public functions, and what only the page needs of the rules.
import * as core from "../dist/wasm/osadnici.js";
import type { Choice, Criterion, Kit, Shortlist, Survey } from "../dist/wasm/types.js";
import type { BoardInput } from "./index.ts";
import { start } from "./wasm.ts";

export type * from "../dist/wasm/types.js";
export * from "./coach.ts";
export * from "./entry.ts";
export * from "./index.ts";
export * from "./reading.ts";
export * from "./table.ts";
export { compileAhead, compiledModule } from "./wasm.ts";

/** The facts of a position: the order of the draft, what blocks each corner, and the pips. */
export function survey(board: BoardInput): Survey {
  start();
  return core.survey(board);
}

/** What comes in the box for the board of 19 or 30 hexes. */
export function kit(size: number): Kit {
  start();
  return core.kit(size);
}

/** Which corners of a ranked list deserve attention, and how each compares with the first. */
export function shortlist(list: readonly Choice[], criterion: Criterion): Shortlist {
  start();
  return core.shortlist(
    Float64Array.from(list, ({ score }) => score),
    Uint8Array.from(list, ({ pips }) => pips),
    Float64Array.from(list, ({ stillFree = 1 }) => stillFree),
    criterion === "best",
  );
}
