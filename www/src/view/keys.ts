// The keyboard's shortcuts. An embedded board hears only the keys pressed inside it.

import { continueEntry, playEntry } from "../session/entry.ts";
import type { Session } from "../session/session.ts";
import { leaveStudy } from "../session/study.ts";
import { layoutFor, TERRAINS } from "../state/board.ts";
import { type Answer, type Entry, withAnswer } from "../state/entry.ts";
import { openSheet } from "./dialogs/commands.ts";
import { keysOfPicture } from "./picture/keys.ts";
import { studyKey } from "./study/study.ts";

/** Sessions in which a 1 has been typed, the start of 10, 11 or 12. */
const typedOne = new WeakSet<Session>();

export function onKey(session: Session, event: KeyboardEvent): void {
  const act = actionFor(session, event);
  if (!act) return;
  event.preventDefault();
  event.stopPropagation();
  act();
}

function actionFor(session: Session, event: KeyboardEvent): (() => void) | undefined {
  const { ui, game } = session;
  const key = event.key.toLowerCase();
  if (key === "escape") {
    if (ui.sheet) return () => openSheet(session, null);
    const busy = ui.selected !== null || ui.moving !== null || ui.inspecting;
    if (busy) return () => session.show({ selected: null, moving: null, inspecting: false });
    return ui.study ? () => leaveStudy(session) : undefined;
  }
  if (ui.sheet || session.display !== "advisor" || event.altKey) return;

  const stepping = studyKey(session, event);
  if (stepping) return stepping;
  const command = event.ctrlKey || event.metaKey;
  if (command && (key === "y" || (key === "z" && event.shiftKey))) return () => session.redo();
  if (command ? key === "z" : key === "backspace" && game.entry) return () => session.undo();
  if (!command && !event.repeat && game.entry) return entryAction(session, game.entry, event);
}

function entryAction(
  session: Session,
  entry: Entry,
  event: KeyboardEvent,
): (() => void) | undefined {
  const target = event.target as Element;
  if (target.matches("select")) return;
  const picture = keysOfPicture(session, entry);
  if (entry.picture && entry.step === "hexes" && !picture) return;
  if (event.key === "Enter") {
    const go = picture?.proceed ?? (() => continueEntry(session, entry));
    return target.matches("button, input") ? undefined : go;
  }

  const give = (answer: Answer) =>
    picture ? picture.answer(answer) : playEntry(session, withAnswer(entry, answer));
  const key = event.key.toLowerCase();
  const named = key.length === 1 && ([...TERRAINS, "any"] as const)[session.t.keys.indexOf(key)];
  if (named) return () => give(named);

  // By the key's place too, since a Czech keyboard has letters on its row of digits.
  const digit = /^\d$/.exec(key)?.[0] ?? /^Digit(\d)$/.exec(event.code)?.[1];
  if (!digit) return;
  return () => {
    const number = Number(digit) + (typedOne.delete(session) && Number(digit) <= 2 ? 10 : 0);
    if (number === 1) typedOne.add(session);
    if (layoutFor(entry).tokens.includes(number)) give(number);
  };
}
