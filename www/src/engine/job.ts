// The engine's slow calls, which the page sends to a worker as jobs.

import type * as engine from "../../../js/engine.ts";

/** Each has the same name and arguments in the page's engine and in the worker's. */
export type Call =
  | "advise"
  | "adviseForLikeliest"
  | "bestRoad"
  | "dailyPuzzle"
  | "forecast"
  | "gradePick"
  | "opponentPick"
  | "randomBoard"
  | "whyNot";

export interface Job<Name extends Call = Call> {
  readonly call: Name;
  readonly args: Parameters<(typeof engine)[Name]>;
}

export type Answer<Name extends Call> = ReturnType<(typeof engine)[Name]>;

export function run(calls: Record<Call, (...args: never) => unknown>, { call, args }: Job) {
  return Reflect.apply(calls[call], null, args) as unknown;
}
