// What the user is looking at while a board comes in, and what went wrong with it.

import type { PartialBoard, Problem } from "../../../js/engine.ts";

export type InputSheet = "open";

/** The hexes of a board, as far as they are known. */
export type Hexes = Omit<PartialBoard, "slots">;

/** Something that went wrong, and in doing what. */
export interface Trouble {
  readonly during: "link" | "input" | "picture" | "attribute" | "other";
  readonly problem: Problem;
  /** What could be read of a board that was refused, to show the place on. */
  readonly hexes?: Hexes;
}

export interface InputUi {
  readonly trouble: Trouble | null;
  /** What the reader passed over or guessed in the board that has just been opened. */
  readonly warnings: readonly Problem[];
  /** The text in the sheet for pasting, which outlives the sheet. */
  readonly typed: string;
}

/** The part that is about one position, and ends when the game changes. */
export const INPUT_AT_REST = { trouble: null, warnings: [] } as const;

export const FIRST_INPUT_UI: InputUi = { ...INPUT_AT_REST, typed: "" };

/** Any thrown value in the shape of the engine's errors. */
export function problemOf(error: unknown): Problem {
  const { code, path = "", message = String(error), details = {} } = Object(error);
  return { code: typeof code === "string" ? code : "unexpected", path, message, details };
}
