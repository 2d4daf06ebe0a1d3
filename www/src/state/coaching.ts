// What the user is looking at in the advice and the review.

import type { Seat } from "../../../js/engine.ts";

/** A part of the panel that opens on a tap. A seat stands for its plan in the review. */
export type Fold = "plan" | "second" | "whole" | "legend" | "record" | Seat;

export interface Coaching {
  /** The parts that are open. */
  readonly folds: readonly Fold[];
  /** The corner of the pick that is open in the review. */
  readonly reviewed: number | null;
}

/** The part that is about one position, and ends when the game changes. */
export const COACHING_AT_REST = {
  reviewed: null,
} as const;

export const FIRST_COACHING: Coaching = { ...COACHING_AT_REST, folds: [] };
