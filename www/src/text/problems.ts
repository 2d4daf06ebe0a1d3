// Saying errors and warnings in the reader's language.

import type { Cause, Problem } from "../../../js/engine.ts";

/** The engine's causes, and the element's own. */
type Any = Cause | { code: "bad-attribute"; details: { found: string; known: string[] } };

/** The page never passes what these are about. */
type NeverShown = "bad-played-before" | "seat-conflict" | "bad-seed" | "missing-villages";

/** A phrase for every code. */
export type ProblemPhrases = {
  readonly [It in Any as Exclude<It["code"], NeverShown>]: (details: It["details"]) => string;
};

/** The language's phrase for the problem, or else its English message. */
export function phraseProblem(phrases: Partial<ProblemPhrases>, problem: Problem): string {
  // A code always comes with its own details, which the released type `Problem` cannot say.
  const byCode = phrases as Record<string, ((details: object) => string) | undefined>;
  return byCode[problem.code]?.(problem.details) ?? problem.message;
}
