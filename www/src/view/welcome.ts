// The first minute: what this is, and who plays on a board that has just come in.

import { html, nothing } from "lit/html.js";
import type { Seat } from "../../../js/engine.ts";
import type { Session } from "../session/session.ts";
import { mySeat, playerCounts, seatsOf, withPlayers } from "../state/game.ts";
import { enterButton } from "./dialogs/commands.ts";
import { choices, type View } from "./parts.ts";

/** Only on our own page, since a host introduces its board itself. */
export function isSample({ game, site }: Session): boolean {
  return game.sample && !game.entry && !game.practice && !!site?.prefer;
}

export function introView(session: Session): View {
  if (!isSample(session)) return nothing;
  const { what, sample } = session.t.welcome;
  return html`<div class="intro"><p><b>${what}</b> ${sample}</p>${enterButton(session, "primary")}</div>`;
}

export function isSeating({ game, puzzle }: Session): boolean {
  return game.seating && !game.practice && !puzzle;
}

export function seatingView(session: Session): View {
  const { game, t } = session;
  const counts = playerCounts(game).map((count) => [count, String(count)] as const);
  const seats = seatsOf(game).map((seat, place) => [seat, t.table.place(place + 1)] as const);
  const sit = (player: Seat | null) => session.play({ ...game, player, seating: false });
  return html`<div class="seating">
    ${choices(t.welcome.howMany, counts, game.board.players, (count) => session.play(withPlayers(game, count)))}
    ${choices(t.welcome.when, [...seats, [null, t.welcome.unknown]], mySeat(game) ?? undefined, sit)}</div>`;
}
