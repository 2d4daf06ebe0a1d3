// What the user is looking at, as opposed to the game. Undo and links know nothing of it.

import { COACHING_AT_REST, type Coaching, FIRST_COACHING } from "./coaching.ts";
import { FIRST_GUEST_UI, type GuestUi } from "./guest-ui.ts";
import { FIRST_INPUT_UI, INPUT_AT_REST, type InputSheet, type InputUi } from "./input-ui.ts";

export { MODES, THEMES } from "./guest-ui.ts";

export type Sheet = "menu" | "table" | "rules" | "setup" | "share" | "embed" | InputSheet;

export interface Ui extends Coaching, GuestUi, InputUi {
  readonly sheet: Sheet | null;
  /** Whether a tap on a corner inspects it instead of building. */
  readonly inspecting: boolean;
  readonly heat: boolean;
  readonly numbered: boolean;
  /** Whether a fair board is being looked for. */
  readonly dealing: boolean;
  /** The corner being inspected. */
  readonly selected: number | null;
  /** The corner of the village being moved. */
  readonly moving: number | null;
}

/** The part that is about one position, and ends when the game changes. */
export const AT_REST = {
  ...COACHING_AT_REST,
  ...INPUT_AT_REST,
  dealing: false,
  selected: null,
  moving: null,
} as const;

export const FIRST_UI: Ui = {
  ...FIRST_COACHING,
  ...FIRST_GUEST_UI,
  ...FIRST_INPUT_UI,
  ...AT_REST,
  sheet: null,
  inspecting: false,
  heat: false,
  numbered: false,
};
