// Going back to an earlier board.

import type { Game } from "../state/game.ts";
import { covers, worksOf } from "../state/recent.ts";
import type { Session } from "./session.ts";

/** Puts a game that came from elsewhere in place of the present one, and keeps both. */
export function bringIn(session: Session, game: Game, use = () => session.play(game)): void {
  const works = worksOf(game);
  const lost = worksOf(session.game).filter((work) => !works.some((it) => covers(it, work)));
  use();
  for (const work of [...lost, ...works]) session.site?.recent?.add(work);
}

/** A new board half entered goes in front of the present draft, as it did when it was begun. */
export function reopen(session: Session, game: Game): void {
  bringIn(session, game.entry?.fresh ? { ...session.game, entry: game.entry } : game);
  session.show({ sheet: null });
}

/** Brings back what was on the table before practice or the daily puzzle. */
export function leavePractice(session: Session): void {
  const { game, history, site } = session;
  const earlier =
    history.past.findLast(({ practice, daily }) => !practice && !daily) ??
    site?.recent?.list().find((kept) => !kept.game.entry)?.game;
  session.play(earlier ?? { ...game, practice: false, drawn: false, daily: null });
}
