// What the user is looking at, as opposed to the game. Undo and links know nothing of it.

import type { Problem } from "../../../js/engine.ts";

export const MODES = ["advisor", "diagram", "puzzle"] as const;
export const THEMES = ["auto", "light", "dark"] as const;

type Mode = (typeof MODES)[number];
type Theme = (typeof THEMES)[number];
export type Sheet = "menu" | "open" | "share" | "embed";

/** Something that went wrong, and in doing what. */
export interface Trouble {
  readonly during: "link" | "input" | "attribute" | "other";
  readonly problem: Problem;
}

export interface Ui {
  readonly mode: Mode;
  readonly theme: Theme;
  readonly language: string;
  readonly sheet: Sheet | null;
  /** The mode that the embedding snippet is written for. */
  readonly embedAs: Mode;
  /** Whether the last copy to the clipboard worked. */
  readonly copied: boolean | null;
  /** Whether a tap on a corner inspects it instead of building. */
  readonly inspecting: boolean;
  readonly heat: boolean;
  readonly numbered: boolean;
  readonly wholeList: boolean;
  /** The corner being inspected. */
  readonly selected: number | null;
  /** The corner of the village being moved. */
  readonly moving: number | null;
  /** A puzzle's answer: the corner guessed, or "given up". */
  readonly guess: number | "given up" | null;
  readonly trouble: Trouble | null;
}

/** The part that is about one position, and ends when the game changes. */
export const AT_REST = { selected: null, moving: null, guess: null, trouble: null } as const;

export const FIRST_UI: Ui = {
  ...AT_REST,
  mode: "advisor",
  theme: "auto",
  language: "en",
  sheet: null,
  embedAs: "advisor",
  copied: null,
  inspecting: false,
  heat: false,
  numbered: false,
  wholeList: false,
};

/** Any thrown value in the shape of the engine's errors. */
export function problemOf(error: unknown): Problem {
  const { code, path = "", message = String(error), details = {} } = Object(error);
  return { code: typeof code === "string" ? code : "unexpected", path, message, details };
}
