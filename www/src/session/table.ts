// What the user can say about the table.

import type { Seat } from "../../../js/engine.ts";
import { think } from "../engine/thinker.ts";
import { layoutFor, layoutOf } from "../state/board.ts";
import { withIsland, withPlayers } from "../state/game.ts";
import { practiseAs } from "./practice.ts";
import type { Session } from "./session.ts";

/** Null advises whoever places next, and in practice draws a seat by lot. */
export function sit(session: Session, player: Seat | null): void {
  if (session.game.practice) practiseAs(session, player);
  else session.play({ ...session.game, player });
}

/** On the smallest board that seats the players. Any change of the game meanwhile calls it off. */
export async function dealFair(session: Session, players: number): Promise<void> {
  const { game, ui } = session;
  if (ui.dealing) return;
  const size = layoutFor(game.board).sizes.find((size) => players <= layoutOf(size).maxPlayers);
  const deal = { fair: true, size, players, rules: game.board.rules };
  session.show({ dealing: true });
  try {
    const board = await think({ call: "randomBoard", args: [deal] }, new AbortController().signal);
    if (session.game === game) session.play(withPlayers(withIsland(game, board), players));
  } catch (error) {
    session.show({ dealing: false });
    session.fail("other", error);
  }
}
