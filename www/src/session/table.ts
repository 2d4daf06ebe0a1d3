// What the user can say about the table.

import type { Seat } from "../../../js/engine.ts";
import type { Session } from "./session.ts";

/** Null advises whoever places next. */
export function sit(session: Session, player: Seat | null): void {
  if (player || !session.game.practice) session.play({ ...session.game, player });
}
