// The entry of www/osadnici-picture.js: the reader, and all that is asked and shown about a picture.

import type { Logic } from "../session/picture.ts";
import type { Session } from "../session/session.ts";
import type { Answer, Entry } from "../state/entry.ts";
import type { Drawing } from "../view/entry/parts.ts";
import type { View } from "../view/parts.ts";
import { checkScreen } from "./check-view.ts";
import { borrow } from "./lent.ts";
import { pinScreen, readPinned } from "./pin-view.ts";
import * as questions from "./questions.ts";
import * as reading from "./reading.ts";
import { screenView } from "./screen.ts";

export function read(logic: Logic, session: Session, under: Entry, file: Blob): Promise<void> {
  borrow(logic);
  return reading.read(session, under, file);
}

/** What is shown, and what is announced. Null while there is nothing to ask. */
export function parts(drawing: Drawing, session: Session, entry: Entry): [View, string] | null {
  borrow(drawing);
  const screen = questions.isChecked(entry)
    ? checkScreen(session, entry)
    : entry.picture?.stage === "pinning" && pinScreen(session, entry, entry.picture);
  return screen ? [screenView(session, screen), `${screen.ask} ${screen.hint ?? ""}`] : null;
}

/** The Enter key. */
export function proceed(session: Session, entry: Entry): void {
  if (questions.isChecked(entry)) questions.accept(session, entry);
  else if (entry.picture?.stage === "pinning") readPinned(session, entry, entry.picture);
}

/** A letter or a number on the keyboard. */
export function answer(session: Session, entry: Entry, given: Answer): void {
  if (questions.isChecked(entry)) questions.answer(session, entry, given);
}
