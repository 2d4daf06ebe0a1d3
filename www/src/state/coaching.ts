// What the user is looking at in the advice, the review and puzzles.

export interface Coaching {
  readonly wholeList: boolean;
  /** A puzzle's answer: the corner guessed, or "given up". */
  readonly guess: number | "given up" | null;
}

/** The part that is about one position, and ends when the game changes. */
export const COACHING_AT_REST = { guess: null } as const;

export const FIRST_COACHING: Coaching = { ...COACHING_AT_REST, wholeList: false };
