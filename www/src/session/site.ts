// What our own pages add to a board that would otherwise be a guest.

import type { Game } from "../state/game.ts";
import type { Recent } from "../state/recent.ts";

export interface Site {
  /** The folder that holds the site. */
  readonly address: URL;
  /** Given on the main page, where the user rather than a host chooses language and theme. */
  prefer?(attribute: "lang" | "theme", value: string): void;
  keep?(game: Game): void;
  readonly recent?: Recent;
}
