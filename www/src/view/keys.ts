// The keyboard's shortcuts. A guest hears only the keys pressed inside it.

import { enter, proceed } from "../session/entry.ts";
import type { Session } from "../session/session.ts";
import { HARBOR_KINDS, layoutFor, TERRAINS } from "../state/board.ts";
import { type Entry, setKind, setNumber, setTile } from "../state/entry.ts";
import { redo, undo } from "../state/history.ts";
import { openSheet } from "./dialogs/commands.ts";

/** Sessions in which a 1 has been typed, the start of 10, 11 or 12. */
const inTheTens = new WeakSet<Session>();

export function onKey(session: Session, event: KeyboardEvent): void {
  const act = actionFor(session, event);
  if (!act) return;
  event.preventDefault();
  event.stopPropagation();
  act();
}

function actionFor(session: Session, event: KeyboardEvent): (() => void) | undefined {
  const { ui, history, game } = session;
  const key = event.key.toLowerCase();
  if (key === "escape") {
    if (ui.sheet) return () => openSheet(session, null);
    const busy = ui.selected !== null || ui.moving !== null || ui.inspecting;
    return busy
      ? () => session.show({ selected: null, moving: null, inspecting: false })
      : undefined;
  }
  if (ui.sheet || ui.mode !== "advisor" || event.altKey) return;

  const command = event.ctrlKey || event.metaKey;
  if (command && (key === "y" || (key === "z" && event.shiftKey)))
    return () => session.travel(redo(history));
  if (command ? key === "z" : key === "backspace" && game.entry)
    return () => session.travel(undo(history));
  if (!command && !event.repeat && game.entry) return entryAction(session, game.entry, event);
}

function entryAction(
  session: Session,
  entry: Entry,
  event: KeyboardEvent,
): (() => void) | undefined {
  const target = event.target as Element;
  if (target.matches("select")) return;
  if (event.key === "Enter")
    return target.matches("button") ? undefined : () => proceed(session, entry);

  const { keys } = session.t;
  const key = event.key.toLowerCase();
  if (entry.step === "harbors") {
    const kind =
      key === keys.at(-1) || key === "3" ? "any" : HARBOR_KINDS.slice(0, -1)[keys.indexOf(key)];
    return kind && (() => enter(session, setKind(entry, kind)));
  }
  const tile = key.length === 1 ? TERRAINS[keys.indexOf(key)] : undefined;
  if (tile) return () => enter(session, setTile(entry, tile));

  // By the key's place too, since a Czech keyboard has letters on its row of digits.
  const digit = /^\d$/.exec(key)?.[0] ?? /^Digit(\d)$/.exec(event.code)?.[1];
  return digit ? () => typeDigit(session, entry, Number(digit)) : undefined;
}

function typeDigit(session: Session, entry: Entry, digit: number): void {
  const number = inTheTens.delete(session) && digit <= 2 ? 10 + digit : digit;
  if (number === 1) inTheTens.add(session);
  if (layoutFor(entry).tokens.includes(number)) enter(session, setNumber(entry, number));
}
