// What the user is looking at in the advice and the review.

import type { Seat } from "../../../js/engine.ts";
import type { Game } from "./game.ts";
import type { Study } from "./study.ts";

/** A part of the panel that opens on a tap. A seat stands for its plan in the review. */
export type Fold =
  "basis" | "others" | "plan" | "second" | "whole" | "line" | "lessons" | "legend" | Seat;

export interface Coaching {
  /** The parts that are open. */
  readonly folds: readonly Fold[];
  /** While set, the board shows an earlier position or a side line in place of the game. */
  readonly study: Study | null;
  /** The corner whose name the user is pointing at. */
  readonly pointed: number | null;
  /** The draft as it was before several picks were undone and another one was built. */
  readonly undone: Game | null;
}

/** The part that is about one position, and ends when the game changes. */
export const COACHING_AT_REST = { study: null, pointed: null } as const;

export const FIRST_COACHING: Coaching = { ...COACHING_AT_REST, folds: [], undone: null };
