// How a host has set the board up, and what the user is looking at while they share one.

import { type Diagram, NO_DIAGRAM } from "./diagram.ts";

export const MODES = ["advisor", "diagram", "puzzle"] as const;
/** What the `mode` attribute takes. The daily puzzle is a puzzle that finds its own position. */
export const FORMS = [...MODES, "daily"] as const;
export const THEMES = ["auto", "light", "dark"] as const;

export type Mode = (typeof MODES)[number];
export type Theme = (typeof THEMES)[number];

/** The attributes that the user has chosen in the Embed sheet. Empty ones are left out. */
export interface Embedding {
  readonly mode: (typeof FORMS)[number];
  readonly caption: string;
  readonly marks: string;
  readonly arrows: string;
  readonly highlight: string;
  readonly advice: "" | "hidden";
  readonly answer: string;
  readonly explanation: string;
  /** The hexes that all this is about. */
  readonly island: string;
}

export interface GuestUi {
  readonly mode: Mode;
  readonly theme: Theme;
  readonly language: string;
  readonly diagram: Diagram;
  readonly embedding: Embedding;
  /** Whether the last copy to the clipboard worked. */
  readonly copied: boolean | null;
}

export const FIRST_GUEST_UI: GuestUi = {
  mode: "advisor",
  theme: "auto",
  language: "en",
  diagram: NO_DIAGRAM,
  embedding: {
    mode: "advisor",
    caption: "",
    marks: "",
    arrows: "",
    highlight: "",
    advice: "",
    answer: "",
    explanation: "",
    island: "",
  },
  copied: null,
};
