// The form in which each language words the engine's reasons.

import type { ReasonKind, Seat } from "../../../js/engine.ts";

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
