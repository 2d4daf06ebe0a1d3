// The engine's reasons in the page's words.

import type { Reason, ReasonKind } from "../../../js/engine.ts";
import type { Game } from "../state/game.ts";
import { shortName } from "./corners.ts";
import { capital, type Text } from "./language.ts";
import { seatName } from "./names.ts";

export interface Said {
  readonly words: string;
  readonly figures?: string;
}

/** As a line that stands alone. */
export function sayReason(t: Text, game: Game, { code, details }: Reason): Said {
  const said = t.reasons[code as ReasonKind["code"]](details as never, {
    corner: (corner) => shortName(t, game.board, corner),
    player: (seat) => seatName(t, game, seat),
    secondIsCity: Boolean(game.table.rules?.expansion),
  });
  const [words, figures] = typeof said === "string" ? [said] : said;
  return { words: capital(words), figures };
}

export function spoken({ words, figures }: Said): string {
  return figures ? `${words} (${figures})` : words;
}
