// What the user can do to the draft.

import { boardCode, type Seat, survey } from "../../../js/engine.ts";
import { at } from "../state/board.ts";
import { type Game, withVillage, withVillages } from "../state/game.ts";
import { guess } from "./puzzle.ts";
import type { Session } from "./session.ts";

/** The facts of the position as a tap meets them: a village being moved is off the board. */
export function draftFacts({ game, ui }: Session) {
  const { villages } = game.board;
  const facts = survey(game.board);
  const others = villages.filter((corner) => corner !== ui.moving);
  const { blockedBy } = ui.moving === null ? facts : survey({ ...game.board, villages: others });
  const ownerOf = (corner: number): Seat => at(facts.order, villages.indexOf(corner));
  return { ...facts, blockedBy, ownerOf };
}

export type DraftFacts = ReturnType<typeof draftFacts>;

/** Builds if it can. Otherwise the corner is inspected, which says why not. */
export function tapCorner(session: Session, corner: number): void {
  const { game, ui } = session;
  const { blockedBy, next, ownerOf } = draftFacts(session);
  const { villages } = game.board;
  if (blockedBy[corner] !== null) inspect(session, corner);
  else if (ui.moving !== null) {
    const moved = villages.map((village) => (village === ui.moving ? corner : village));
    place(session, withVillages(game, moved), corner, ownerOf(ui.moving));
  } else if (ui.inspecting || !session.builder(next)) inspect(session, corner);
  else build(session, corner);
}

export function inspect(session: Session, corner: number): void {
  session.show({ selected: corner });
}

/** Puts the next village on a free corner. */
export function build(session: Session, corner: number): void {
  const { game } = session;
  const { next } = survey(game.board);
  if (!next) return;
  if (session.puzzle) guess(session, corner);
  else place(session, withVillage(game, corner), corner, next);
}

function place(session: Session, game: Game, corner: number, player: Seat): void {
  session.play(game);
  session.owner.placed({ corner, player, board: boardCode(game.board) });
}

export { startPractice } from "./practice.ts";
