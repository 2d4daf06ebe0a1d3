// Putting another board on the table, without losing the work on the present one.

import { boardCode } from "../../../js/engine.ts";
import { think } from "../engine/thinker.ts";
import { layoutFor, layoutOf } from "../state/board.ts";
import { type Game, newGame, ownGame, withIsland, withPlayers, withTable } from "../state/game.ts";
import { contains, latestDraft, workIn } from "../state/recent.ts";
import { recall, remember } from "../state/storage.ts";
import type { Session } from "./session.ts";

/** Puts a game that came from elsewhere in place of the present one, and lists both as recent. */
export function replaceGame(session: Session, game: Game, use = () => session.play(game)): void {
  const works = workIn(game);
  const present = workIn(ownGame(session.game) ?? session.game);
  const lost = present.filter((work) => !works.some((it) => contains(it, work)));
  use();
  // An entry that is on the table needs no place in the list, where it would go stale.
  for (const work of [...lost, ...works.filter(({ entry }) => !entry)])
    session.site?.recent?.add(work);
}

/** A new board half entered goes in front of the present draft, as it did when it was begun. */
export function reopen(session: Session, game: Game): void {
  const { entry } = game;
  replaceGame(session, entry?.isNew ? gameToResume(session).with({ entry }) : game);
  session.show({ sheet: null });
}

/** Leaves practice or the daily puzzle. */
export function leaveExercise(session: Session): void {
  session.play(gameToResume(session));
}

/** The user's own game. If a reload has forgotten it, the most recent board, or else the sample. */
export function gameToResume({ game, site }: Session): Game {
  const own = ownGame(game);
  if (own) return own;
  const recent = latestDraft(site?.recent);
  if (!recent) return newGame().with({ table: game.table });
  // A draft makes sense only for the number of players that it was made by.
  return withTable(recent, { ...game.table, players: recent.table.players });
}

/**
 * Deals a fair board, on the smallest one that seats the players. Another deal, a change of the
 * game or the closing of the sheet calls it off.
 */
export async function dealFair(session: Session, players: number): Promise<void> {
  const { game } = session;
  if (session.ui.dealing?.players === players) return;
  const size = layoutFor(game.board).sizes.find((size) => players <= layoutOf(size).maxPlayers);
  const deal = { fair: true, size, players, rules: game.table.rules };
  const dealing = { players };
  session.show({ dealing });
  try {
    const board = await think({ call: "randomBoard", args: [deal] }, new AbortController().signal);
    if (session.ui.dealing === dealing) session.play(withPlayers(withIsland(game, board), players));
  } catch (error) {
    session.show({ dealing: null });
    session.fail("other", error);
  }
}

/** Whether to show what is unusual about the board: until the user has seen it and gone on. */
export function isWarningDue({ game, ui, site }: Session): boolean {
  const warned = ui.warned ?? (site?.keep && recall("warned"));
  return ui.readingWarnings || warned !== warningKey(game);
}

/** With `reading`, the warnings stay until the game changes. */
export function seeWarnings(session: Session, reading: boolean): void {
  const warned = warningKey(session.game);
  if (session.site?.keep) remember("warned", warned);
  session.show({ warned, readingWarnings: reading });
}

function warningKey({ position: { hexes, harbors } }: Game): string {
  return boardCode({ hexes, harbors });
}
