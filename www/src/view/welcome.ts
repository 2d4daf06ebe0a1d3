// The first minute: what this is, and who plays on a board that has just come in.

import { html, nothing } from "lit/html.js";
import type { Session } from "../session/session.ts";
import { setPlayers, sit } from "../session/table.ts";
import { layoutFor, playerCounts } from "../state/board.ts";
import { isAtStage, mySeat, seatsOf } from "../state/game.ts";
import { presetOf, rulesOf } from "../state/table.ts";
import { enterButton, openSheet } from "./dialogs/commands.ts";
import { rulesInWords } from "./dialogs/rules.ts";
import { button, choices, numbered, type View } from "./parts.ts";

/** Only on our own page, since a host introduces its board itself. */
export function isSample({ game, site }: Session): boolean {
  return isAtStage(game, "sample") && !game.entry && !!site?.prefer;
}

function introView(session: Session): View {
  if (!isSample(session) || session.ui.inspecting) return nothing;
  const { what, sample } = session.t.welcome;
  return html`<div class="intro"><p><b>${what}</b> ${sample}</p>${enterButton(session, "primary")}</div>`;
}

/** What is set otherwise than usual, since it changes the advice and is else out of sight. */
function unusualView(session: Session): View {
  const { game, t } = session;
  const said = [
    presetOf(rulesOf(game.board)) !== "usual" && rulesInWords(t, game.board),
    game.criterion !== "best" &&
      `${t.table.criterion}${t.colon} ${t.table.criteria[game.criterion]}`,
  ].filter(Boolean);
  return said.length
    ? button(said.join(" · "), () => openSheet(session, "table"), "quiet unusual")
    : nothing;
}

export function aboveView(session: Session): View {
  return html`<div class="above">${introView(session)}${unusualView(session)}</div>`;
}

export function isSeating({ game }: Session): boolean {
  return isAtStage(game, "seating");
}

export function seatingView(session: Session): View {
  const { game, t } = session;
  const counts = numbered(playerCounts(layoutFor(game.board)));
  const seats = seatsOf(game).map((seat, place) => [seat, t.table.place(place + 1)] as const);
  return html`<div class="seating">
    ${choices(t.welcome.howMany, counts, game.board.players, (count) => setPlayers(session, count))}
    ${choices(t.welcome.when, [...seats, [null, t.welcome.unknown]], mySeat(game) ?? undefined, (seat) => sit(session, seat))}</div>`;
}
