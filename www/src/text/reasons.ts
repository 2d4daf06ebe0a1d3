// The engine's reasons in the page's words.

import type { Fact, Reason } from "../../../js/engine.ts";
import type { Board } from "../state/board.ts";
import { capital, type Text } from "./language.ts";
import { shortName } from "./names.ts";

export interface Said {
  readonly words: string;
  readonly figures?: string;
}

/** As it is, for where both corners of a comparison are plain to see. */
export function phraseReason(t: Text, board: Board, { code, details }: Reason): Said {
  const phrase = t.reasons[code as Fact["code"]];
  const said = phrase(details as never, (corner) => shortName(t, board, corner));
  return typeof said === "string" ? { words: said } : { words: said[0], figures: said[1] };
}

/** As a line that stands alone. */
export function sayReason(t: Text, board: Board, reason: Reason): Said {
  const { words, figures } = phraseReason(t, board, reason);
  const { than } = reason.details;
  const whole = typeof than === "number" ? t.why.versus(shortName(t, board, than), words) : words;
  return { words: capital(whole), figures };
}

export function spoken({ words, figures }: Said): string {
  return figures ? `${words} (${figures})` : words;
}
