// What the keyboard does while a picture asks the questions.

import { accept, answer, isChecked } from "../../session/checking.ts";
import type { Session } from "../../session/session.ts";
import type { Answer, Entry } from "../../state/entry.ts";
import { readPinned } from "./pins.ts";

/** `proceed` is for the Enter key, and `answer` for a letter or a number. */
export function keysOfPicture(session: Session, entry: Entry) {
  const { picture, step } = entry;
  if (picture?.stage === "pinning") {
    return { proceed: () => readPinned(session, entry, picture), answer: () => {} };
  }
  if (step !== "hexes" || !isChecked(entry)) return null;
  return {
    proceed: () => accept(session, entry),
    answer: (given: Answer) => answer(session, entry, given),
  };
}
