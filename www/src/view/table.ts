// Who is at the table: the controls for players, seat and criterion, and the order of the draft.

import { html, nothing } from "lit/html.js";
import type { Seat } from "../../../js/engine.ts";
import type { DraftFacts } from "../session/draft.ts";
import type { Session } from "../session/session.ts";
import { layoutOf, sizeOf } from "../state/board.ts";
import { mySeat, SEATS, seatsOf, withPlayers } from "../state/game.ts";
import { pawn, select, type View } from "./parts.ts";

const named = (values: readonly (string | number)[]) =>
  Object.fromEntries(values.map((value) => [value, String(value)]));

export function settingsView(session: Session): View {
  const { game, t } = session;
  const { maxPlayers } = layoutOf(sizeOf(game.board.hexes));
  const counts = SEATS.map((_, index) => index + 1).slice(1, maxPlayers);
  const seats = { ...(!game.practice && { "": t.table.anySeat }), ...named(seatsOf(game)) };
  const sit = (seat: string) => session.play({ ...game, player: (seat as Seat) || null });
  const seatPlayers = (count: string) => session.play(withPlayers(game, Number(count)));
  const criteria = game.practice ? { best: t.table.criteria.best } : t.table.criteria;
  return html`<div class="settings">
    ${select(t.table.players, named(counts), String(game.board.players), seatPlayers)}
    ${select(t.table.seat, seats, mySeat(game) ?? "", sit)}
    ${select(t.table.criterion, criteria, game.practice ? "best" : game.criterion, (criterion) =>
      session.play({ ...game, criterion }),
    )}</div>`;
}

/** A tap on a turn takes that seat, and a second tap gives it up. */
export function stripView(session: Session, { order }: DraftFacts): View {
  const { game, t } = session;
  const now = game.board.villages.length;
  const turns = order.map((seat, turn) => {
    const mine = seat === mySeat(game);
    const sit = () => session.play({ ...game, player: mine && !game.practice ? null : seat });
    return html`<li class=${turn < now ? "past" : ""} aria-current=${turn === now ? "step" : nothing}>
      <button aria-label="${t.table.turn(turn + 1, seat)}${mine ? `, ${t.table.me}` : ""}"
        aria-pressed=${mine} @click=${sit}>${pawn(game, seat)}
        ${mine ? html`<small>${t.table.me}</small>` : nothing}</button></li>`;
  });
  return html`<ol class="strip" aria-label=${t.table.order}>${turns}</ol>`;
}
