// What the user is looking at while a board comes in, and what went wrong with it.

import type { Problem } from "../../../js/engine.ts";

export type InputSheet = "open";

/** Something that went wrong, and in doing what. */
export interface Trouble {
  readonly during: "link" | "input" | "attribute" | "other";
  readonly problem: Problem;
}

export interface InputUi {
  readonly trouble: Trouble | null;
}

/** The part that is about one position, and ends when the game changes. */
export const INPUT_AT_REST = { trouble: null } as const;

export const FIRST_INPUT_UI: InputUi = { ...INPUT_AT_REST };

/** Any thrown value in the shape of the engine's errors. */
export function problemOf(error: unknown): Problem {
  const { code, path = "", message = String(error), details = {} } = Object(error);
  return { code: typeof code === "string" ? code : "unexpected", path, message, details };
}
