import type * as engine from "../../../js/engine.ts";

/** The engine's slow calls. Each has the same name and arguments in the worker. */
export type Call =
  "advise" | "review" | "forecast" | "whyNot" | "opponentPick" | "dailyPuzzle" | "randomBoard";

/** One slow call, as it is sent to the worker. */
export interface Job<Name extends Call = Call> {
  readonly call: Name;
  readonly args: Parameters<(typeof engine)[Name]>;
}

export type Answer<Name extends Call> = ReturnType<(typeof engine)[Name]>;

export function run(calls: Record<Call, (...args: never) => unknown>, { call, args }: Job) {
  return Reflect.apply(calls[call], null, args) as unknown;
}
