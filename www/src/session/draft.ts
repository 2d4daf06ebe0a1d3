// What the user can do to the draft.

import { boardCode, type Seat, survey } from "../../../js/engine.ts";
import { at } from "../state/board.ts";
import { withMoved, withRoad, withVillage, withVillages } from "../state/game.ts";
import { guess } from "./puzzle.ts";
import type { Session } from "./session.ts";
import { keepUndone, tryCorner } from "./study.ts";

/** The facts of the position as a tap meets them: a village being moved is off the board. */
export function draftFacts(session: Session) {
  const { shown: game, ui } = session;
  const { villages } = game.board;
  const facts = survey(game.board);
  const others = villages.filter((corner) => corner !== ui.moving);
  const { blockedBy } = ui.moving === null ? facts : survey(withVillages(game, others).board);
  const ownerOf = (corner: number): Seat => at(facts.order, villages.indexOf(corner));
  /** Whose village `build` puts down, if anybody's. */
  const builder = ui.moving === null ? session.builder(facts.next) : ownerOf(ui.moving);
  return { ...facts, blockedBy, ownerOf, builder };
}

export type DraftFacts = ReturnType<typeof draftFacts>;

export function tapCorner(session: Session, corner: number): void {
  const { inspecting, moving } = session.ui;
  (inspecting && moving === null ? inspect : build)(session, corner);
}

export function inspect(session: Session, corner: number): void {
  session.show({ selected: corner });
}

/**
 * Puts down the village that is being moved, or else the next one, and offers its roads. Where
 * none can go, the corner is inspected, which says why not.
 */
export function build(session: Session, corner: number): void {
  const { game, ui } = session;
  if (ui.choosingPuzzle) return;
  const { blockedBy, builder } = draftFacts(session);
  if (blockedBy[corner] !== null || !builder) inspect(session, corner);
  else if (session.isPuzzle) guess(session, corner);
  else if (ui.study) tryCorner(session, corner);
  else if (corner === ui.moving) session.show({ moving: null, selected: null });
  else {
    const built =
      ui.moving === null ? withVillage(game, corner) : withMoved(game, ui.moving, corner);
    keepUndone(session);
    session.play(built.with({ awaitingRoad: corner }));
    session.show({ inspecting: false });
    session.listener.placed({ corner, player: builder, board: boardCode(built.board) });
  }
}

/** Lays the road of the village on `corner`, or with null takes it up. */
export function layRoad(session: Session, corner: number, road: number | null): void {
  session.play(withRoad(session.game, corner, road));
}

/** Leaves the road on offer unknown. Undo passes over this. */
export function skipRoad(session: Session): void {
  session.amend(session.game.with({ awaitingRoad: null }));
}
