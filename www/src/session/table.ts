// What the user can say about the table.

import type { Seat } from "../../../js/engine.ts";
import { practiseAs } from "./practice.ts";
import type { Session } from "./session.ts";

/** Null advises whoever places next, and in practice draws a seat by lot. */
export function sit(session: Session, player: Seat | null): void {
  if (session.game.practice) practiseAs(session, player);
  else session.play({ ...session.game, player });
}
