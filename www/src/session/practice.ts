// Drafting against the computer, with the advice kept back.

import { randomBoard } from "../../../js/engine.ts";
import { opponentsMove } from "../engine/opponents.ts";
import { at, sizeOf } from "../state/board.ts";
import { mySeat, seatsOf, withIsland } from "../state/game.ts";
import { amend } from "../state/history.ts";
import type { Session } from "./session.ts";

/** A random board, in the chosen seat or else in any. */
export function startPractice(session: Session): void {
  const game = withIsland(session.game, randomBoard({ size: sizeOf(session.game.board.hexes) }));
  const seats = seatsOf(game);
  const player = mySeat(game) ?? at(seats, Math.floor(Math.random() * seats.length));
  session.play({ ...game, player, practice: true });
  session.show({ inspecting: false, heat: false });
}

/** Lets an opponent pick, if it is their turn. */
export async function practise(session: Session, signal: AbortSignal): Promise<void> {
  const answered = await opponentsMove(session.game, signal);
  // Not a step of its own, so that undo goes back to before the user's pick.
  if (answered && !signal.aborted) session.travel(amend(session.history, answered));
}
