// How a host has set the board up, and what the user is looking at while they share one.

import { type Diagram, NO_DIAGRAM } from "./diagram.ts";

export const MODES = ["advisor", "diagram", "puzzle"] as const;
export const THEMES = ["auto", "light", "dark"] as const;

export type Mode = (typeof MODES)[number];
export type Theme = (typeof THEMES)[number];

export interface GuestUi {
  readonly mode: Mode;
  readonly theme: Theme;
  readonly language: string;
  readonly diagram: Diagram;
  /** The mode that the embedding snippet is written for. */
  readonly embedAs: Mode;
  /** Whether the last copy to the clipboard worked. */
  readonly copied: boolean | null;
}

export const FIRST_GUEST_UI: GuestUi = {
  mode: "advisor",
  theme: "auto",
  language: "en",
  diagram: NO_DIAGRAM,
  embedAs: "advisor",
  copied: null,
};
