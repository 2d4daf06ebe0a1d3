// The sheet that says who is at the table, and by which rules they play.

import { html, nothing } from "lit/html.js";
import type { Session } from "../../session/session.ts";
import { mySeat, seatsOf } from "../../state/game.ts";
import { button, type View } from "../controls.ts";
import { paletteView, playersView, seatView } from "../seating.ts";
import { openSheet } from "./commands.ts";
import { unusualRules } from "./rules.ts";

export function tableView(session: Session): View {
  const { game, t } = session;
  const isPractice = game.mode.kind === "practice";
  const ruled = unusualRules(t, game.board).join(" · ") || t.rules.usual;
  const openRules = () => openSheet(session, "rules");
  const rules = button(`${t.rules.title}${t.colon} ${ruled}`, openRules, "", "book");
  // In practice, a seat that was drawn by lot is not the user's choice.
  const seat = mySeat(game) === game.table.seat ? mySeat(game) : null;
  return html`${isPractice ? nothing : playersView(session)}${seatView(session, t.table.anySeat, seat)}
    ${isPractice ? nothing : html`<div class="stack">${rules}</div>`}
    <h3>${t.menu.colors}</h3>${seatsOf(game).map((seat) => paletteView(session, seat))}`;
}
