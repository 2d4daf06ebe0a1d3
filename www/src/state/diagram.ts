// What an author adds to a position.

import type { Board } from "./board.ts";

export interface Mark {
  readonly corner: number;
  /** Empty for a ring alone. */
  readonly label: string;
}

export interface Diagram {
  readonly marks: readonly Mark[];
  /** Each from one corner to another. */
  readonly arrows: readonly (readonly [number, number])[];
  /** Hexes, by their places in reading order. */
  readonly highlight: readonly number[];
  readonly caption: string;
  readonly adviceHidden: boolean;
  /** The corners that solve a puzzle, if the author knows better than the engine. */
  readonly answer: readonly number[];
  /** Shown once a puzzle has been answered. */
  readonly explanation: string;
  /** The hexes that it was made for, as JSON. On any others it would be nonsense. */
  readonly island: string;
}

export const NO_DIAGRAM: Diagram = {
  marks: [],
  arrows: [],
  highlight: [],
  caption: "",
  adviceHidden: false,
  answer: [],
  explanation: "",
  island: "",
};

/** Equal for boards with the same hexes, whatever is built on them. */
export function islandKey({ hexes }: Board): string {
  return JSON.stringify(hexes);
}

/** What the element's `mode` attribute takes. */
export const MODE_NAMES = ["advisor", "diagram", "puzzle", "daily"] as const;

/** The attributes that the user has chosen in the Embed sheet. Empty ones are left out. */
export interface Embedding {
  readonly mode: (typeof MODE_NAMES)[number];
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

export const NO_EMBEDDING: Embedding = {
  mode: "advisor",
  caption: "",
  marks: "",
  arrows: "",
  highlight: "",
  advice: "",
  answer: "",
  explanation: "",
  island: "",
};
