// The first minute: what this is, and who plays on a board that has just come in.

import { html, nothing } from "lit/html.js";
import type { Seat } from "../../../js/engine.ts";
import type { Session } from "../session/session.ts";
import { layoutFor } from "../state/board.ts";
import { mySeat, playerCounts, seatsOf, withPlayers } from "../state/game.ts";
import { presetOf, rulesOf } from "../state/rules.ts";
import { enterButton, openSheet } from "./dialogs/commands.ts";
import { rulesInWords } from "./dialogs/rules.ts";
import { button, choices, numbered, type View } from "./parts.ts";

/** Only on our own page, since a host introduces its board itself. */
export function isSample({ game, site }: Session): boolean {
  return game.sample && !game.entry && !game.practice && !!site?.prefer;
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
      !game.practice &&
      `${t.table.criterion}${t.colon} ${t.table.criteria[game.criterion]}`,
  ].filter(Boolean);
  return said.length
    ? button(said.join(" · "), () => openSheet(session, "table"), "quiet unusual")
    : nothing;
}

export function aboveView(session: Session): View {
  return html`<div class="above">${introView(session)}${unusualView(session)}</div>`;
}

export function isSeating({ game, puzzle }: Session): boolean {
  return game.seating && !game.practice && !puzzle;
}

export function seatingView(session: Session): View {
  const { game, t } = session;
  const counts = numbered(playerCounts(layoutFor(game.board)));
  const seats = seatsOf(game).map((seat, place) => [seat, t.table.place(place + 1)] as const);
  const sit = (player: Seat | null) => session.play({ ...game, player, seating: false });
  return html`<div class="seating">
    ${choices(t.welcome.howMany, counts, game.board.players, (count) => session.play(withPlayers(game, count)))}
    ${choices(t.welcome.when, [...seats, [null, t.welcome.unknown]], mySeat(game) ?? undefined, sit)}</div>`;
}
