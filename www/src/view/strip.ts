// The order of the draft, and the way to the table's settings.

import { html, nothing } from "lit/html.js";
import { glyph } from "../art/glyphs.ts";
import type { DraftFacts } from "../session/draft.ts";
import { reportsOf } from "../session/questions.ts";
import type { Session } from "../session/session.ts";
import { canStudy, goToTurn, studied } from "../session/study.ts";
import { sit } from "../session/table.ts";
import { mySeat } from "../state/game.ts";
import { seatName } from "../text/names.ts";
import { pawn, type View } from "./controls.ts";
import { openSheet } from "./dialogs/commands.ts";
import { FAULT_SIGNS } from "./panel/label.ts";

/**
 * A tap on a pick that has been made goes back to it. A tap on a turn that is still to come takes
 * that seat, and a second tap gives it up.
 */
export function stripView(session: Session, { order, cities }: DraftFacts): View {
  const { game, t, ui } = session;
  const { picks, turn: now } = studied(session);
  const reports = reportsOf(session);
  const turns = order.map((seat, turn) => {
    const mine = seat === mySeat(game);
    const made = canStudy(session) && (turn < picks.length || ui.study !== null);
    const grade = reports[turn]?.grade ?? "best";
    const fault = FAULT_SIGNS[grade];
    const label = [
      (made ? t.study.goTo : t.table.turn)(turn + 1, seatName(t, game, seat)),
      mine && t.table.me,
      fault && t.review.grades[grade],
    ];
    const tap = () => (made ? goToTurn(session, turn) : sit(session, mine ? null : seat));
    const faded = ui.study
      ? turn >= picks.length && turn !== now
      : turn < now && now < order.length;
    return html`<li class=${faded ? "faded" : ""} aria-current=${turn === now ? "step" : nothing}>
      <button aria-label=${label.filter(Boolean).join(", ")} aria-pressed=${made ? nothing : mine} @click=${tap}>
        ${pawn(game, seat, cities[turn])} ${mine ? html`<small>${t.table.me}</small>` : nothing}
        ${fault ? html`<b class="grade ${grade}">${fault}</b>` : nothing}</button></li>`;
  });
  return html`<div class="strip"><ol aria-label=${t.table.order}>${turns}</ol>
    <button class="table" aria-haspopup="dialog" @click=${() => openSheet(session, "table")}>
      ${glyph("people")}${t.table.short}</button></div>`;
}
