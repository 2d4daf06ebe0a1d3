// What the user can do while entering a board.

import { type Entry, fillSpiral, gap, spiral } from "../state/entry.ts";
import { withEntered } from "../state/game.ts";
import { amend } from "../state/history.ts";
import type { Session } from "./session.ts";

/** An answer, which can be undone. */
export function enter(session: Session, entry: Entry | null): void {
  if (entry !== session.game.entry) session.play({ ...session.game, entry });
}

/** A look elsewhere, which undo passes over. */
export function look(session: Session, entry: Entry): void {
  session.travel(amend(session.history, { ...session.game, entry }));
}

/** The obvious next thing: take the spiral on offer, go back to a missing hex, or finish. */
export function proceed(session: Session, entry: Entry): void {
  if (!gap(entry)) session.play(withEntered({ ...session.game, entry }));
  else if (entry.step === "hexes" && spiral(entry)) enter(session, fillSpiral(entry));
  else look(session, { ...entry, step: "hexes", picked: null });
}
