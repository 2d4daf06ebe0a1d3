// What the user is looking at, as opposed to the game. Undo and links know nothing of it.

import type { PartialBoard, Problem } from "../../../js/engine.ts";
import { COACHING_AT_REST, type Coaching, FIRST_COACHING } from "./coaching.ts";
import { type Diagram, type Embedding, NO_DIAGRAM, NO_EMBEDDING } from "./diagram.ts";
import type { Practised } from "./record.ts";

export const THEMES = ["auto", "light", "dark"] as const;

export type Theme = (typeof THEMES)[number];
export type Sheet = "menu" | "table" | "rules" | "setup" | "share" | "embed" | "open" | "record";

/** The hexes of a board, as far as they are known. */
export type Hexes = Omit<PartialBoard, "slots">;

/** Something that went wrong, and in doing what. */
export interface Trouble {
  readonly during: "link" | "input" | "picture" | "attribute" | "other";
  readonly problem: Problem;
  /** What could be read of a board that was refused, to show the place on. */
  readonly hexes?: Hexes;
}

/** The part that is about one position, and ends when the game changes. */
interface AboutPosition {
  readonly trouble: Trouble | null;
  /** What was passed over or guessed in the text of the board that has just been opened. */
  readonly warnings: readonly Problem[];
  /** Whether the list of what is unusual about the board is open. */
  readonly readingWarnings: boolean;
  /** The search for a fair board, while it runs. */
  readonly dealing: { readonly players: number } | null;
  /** Whether the daily puzzle is still being chosen. */
  readonly choosingPuzzle: boolean;
  /** A puzzle's answer: the corner guessed, or "given up". */
  readonly guess: number | "given up" | null;
  /** Whether the user has been told that giving up would end their streak. */
  readonly streakWarning: boolean;
  /** In practice, how many of the verdicts on their last picks the user has gone on from. */
  readonly verdictsSeen: number;
  /** The corner being inspected. */
  readonly selected: number | null;
  /** The corner of the village being moved. */
  readonly moving: number | null;
}

export interface Ui extends AboutPosition, Coaching {
  readonly theme: Theme;
  readonly language: string;
  readonly diagram: Diagram;
  readonly sheet: Sheet | null;
  /** Whether a tap on a corner inspects it instead of building. */
  readonly inspecting: boolean;
  readonly heat: boolean;
  readonly numbered: boolean;
  /** The text in the sheet for pasting, which outlives the sheet. */
  readonly typed: string;
  /** Stands for the last unusual board whose warnings the user has seen. */
  readonly warned: string | null;
  readonly embedding: Embedding;
  /** Whether the last copy to the clipboard worked. */
  readonly copied: boolean | null;
  /** The record of practice that the user has cleared, until they leave the page. */
  readonly clearedRecord: readonly Practised[] | null;
}

const NEW_POSITION: AboutPosition = {
  trouble: null,
  warnings: [],
  readingWarnings: false,
  dealing: null,
  choosingPuzzle: false,
  guess: null,
  streakWarning: false,
  verdictsSeen: 0,
  selected: null,
  moving: null,
};

/** What every change of the game resets. */
export const AT_REST = { ...NEW_POSITION, ...COACHING_AT_REST };

export const FIRST_UI: Ui = {
  ...FIRST_COACHING,
  ...AT_REST,
  theme: "auto",
  language: "en",
  diagram: NO_DIAGRAM,
  sheet: null,
  inspecting: false,
  heat: false,
  numbered: false,
  typed: "",
  warned: null,
  embedding: NO_EMBEDDING,
  copied: null,
  clearedRecord: null,
};

/** Any thrown value in the shape of the engine's errors. */
export function problemOf(error: unknown): Problem {
  const { code, path = "", message = String(error), details = {} } = Object(error);
  return { code: typeof code === "string" ? code : "unexpected", path, message, details };
}
