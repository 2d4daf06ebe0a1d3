// One question about one position.

import { boardCode, survey } from "../../../js/engine.ts";
import { withVillage } from "../state/game.ts";
import type { Session } from "./session.ts";

/** Answers the puzzle. The game stays as it was. */
export function guess(session: Session, corner: number): void {
  const { game } = session;
  const player = survey(game.board).next;
  if (!player) return;
  session.show({ guess: corner, selected: null });
  session.owner.placed({ corner, player, board: boardCode(withVillage(game, corner).board) });
}
