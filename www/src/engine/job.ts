import type { Board, Seat } from "../../../js/engine.ts";

/** One slow call of the engine, as it is sent to the worker. */
export interface Job {
  readonly call: "advise" | "review";
  readonly board: Board;
  readonly params?: { readonly player?: Seat };
}
