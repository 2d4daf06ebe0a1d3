// The order of the draft, and the way to the table's settings.

import { html, nothing } from "lit/html.js";
import { glyph } from "../art/glyphs.ts";
import type { DraftFacts } from "../session/draft.ts";
import type { Session } from "../session/session.ts";
import { sit } from "../session/table.ts";
import { mySeat } from "../state/game.ts";
import { openSheet } from "./dialogs/commands.ts";
import { pawn, type View } from "./parts.ts";

/** A tap on a turn takes that seat, and a second tap gives it up. */
export function stripView(session: Session, { order }: DraftFacts): View {
  const { game, t } = session;
  const now = game.board.villages.length;
  const turns = order.map((seat, turn) => {
    const mine = seat === mySeat(game);
    return html`<li class=${turn < now ? "past" : ""} aria-current=${turn === now ? "step" : nothing}>
      <button aria-label="${t.table.turn(turn + 1, seat)}${mine ? `, ${t.table.me}` : ""}"
        aria-pressed=${mine} @click=${() => sit(session, mine ? null : seat)}>${pawn(game, seat)}
        ${mine ? html`<small>${t.table.me}</small>` : nothing}</button></li>`;
  });
  return html`<div class="strip"><ol aria-label=${t.table.order}>${turns}</ol>
    <button class="table" aria-haspopup="dialog" @click=${() => openSheet(session, "table")}>
      ${glyph("people")}${t.table.short}</button></div>`;
}
