// The engine's reasons in the page's words.

import type { Reason } from "../../../js/engine.ts";
import type { Board } from "../state/board.ts";
import { capital, type Text } from "./language.ts";
import { shortName } from "./names.ts";

/** The `details` of a reason or problem. Lists are only those that `docs/` gives as lists. */
// biome-ignore lint/suspicious/noExplicitAny: each code has details of its own shape
type Figures = Readonly<Record<string, any>>;

/** By code. `name` gives a corner as players say it. */
export type Phrases = Readonly<
  Record<string, (details: Figures, name: (corner: number) => string) => string>
>;

export function sayReason(t: Text, board: Board, { code, details, text }: Reason): string {
  return capital(t.reasons[code]?.(details, (corner) => shortName(t, board, corner)) ?? text);
}
