// How a host has set the board up, and what the user is looking at while they share one.

export const MODES = ["advisor", "diagram", "puzzle"] as const;
export const THEMES = ["auto", "light", "dark"] as const;

export type Mode = (typeof MODES)[number];
export type Theme = (typeof THEMES)[number];

export interface GuestUi {
  readonly mode: Mode;
  readonly theme: Theme;
  readonly language: string;
  /** The mode that the embedding snippet is written for. */
  readonly embedAs: Mode;
  /** Whether the last copy to the clipboard worked. */
  readonly copied: boolean | null;
}

export const FIRST_GUEST_UI: GuestUi = {
  mode: "advisor",
  theme: "auto",
  language: "en",
  embedAs: "advisor",
  copied: null,
};
