// The form in which each language words the engine's reasons, errors and warnings.

import type { Cause, Problem, ReasonKind, Seat } from "../../../js/engine.ts";

/** Plain words, alone or with the figures that bear them out. */
type Phrase = string | readonly [words: string, figures: string];

/** What a phrase needs to know of the game on the table. */
export interface Naming {
  /** A corner as players say it, such as "6‑9‑3" or "sheep 5". It cannot be inflected. */
  corner(corner: number): string;
  /** A player by colour or letter. It cannot be inflected either. */
  player(seat: Seat): string;
  /** In Cities & Knights. A city collects twice, so income is then told in cards and not in dots. */
  readonly secondIsCity: boolean;
}

/** A phrase for each code of reason. */
export type Phrases = {
  readonly [Each in ReasonKind as Each["code"]]: (details: Each["details"], name: Naming) => Phrase;
};

/** The engine's causes, and the element's own. */
type AnyCause = Cause | { code: "bad-attribute"; details: { found: string; known: string[] } };

/** The page never passes what these are about. */
type NeverShown = "bad-played-before" | "seat-conflict" | "bad-seed" | "missing-villages";

/** A phrase for every code. */
export type ProblemPhrases = {
  readonly [It in AnyCause as Exclude<It["code"], NeverShown>]: (details: It["details"]) => string;
};

/** The language's phrase for the problem, or else its English message. */
export function phraseProblem(phrases: Partial<ProblemPhrases>, problem: Problem): string {
  // A code always comes with its own details, which the released type `Problem` cannot say.
  const byCode = phrases as Record<string, ((details: object) => string) | undefined>;
  return byCode[problem.code]?.(problem.details) ?? problem.message;
}
