// The form in which each language words the engine's reasons.

import type { Fact } from "../../../js/engine.ts";

/** Plain words, alone or with the figures that bear them out. */
type Phrase = string | readonly [words: string, figures: string];

/** By code. `name` gives a corner as players say it. A comparison leaves out the other corner. */
export type Phrases = {
  readonly [Each in Fact as Each["code"]]: (
    details: Each["details"],
    name: (corner: number) => string,
  ) => Phrase;
};
