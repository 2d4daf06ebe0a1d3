// The sheet that says who is at the table, and what the advice goes by.

import { html, nothing } from "lit/html.js";
import type { Seat } from "../../../../js/engine.ts";
import type { Session } from "../../session/session.ts";
import { setColor, setCriterion, setPlayers, sit } from "../../session/table.ts";
import { layoutFor, playerCounts } from "../../state/board.ts";
import { colorOf, mySeat, seatsOf } from "../../state/game.ts";
import { button, numbered, pawn, select, type View } from "../parts.ts";
import { openSheet } from "./commands.ts";
import { rulesInWords } from "./rules.ts";

export function tableView(session: Session): View {
  const { game, t } = session;
  const counts = Object.fromEntries(numbered(playerCounts(layoutFor(game.board))));
  const places = seatsOf(game).map((seat, index) => [
    seat,
    `${t.table.place(index + 1)} (${seat})`,
  ]);
  const seats = { "": t.table.anySeat, ...Object.fromEntries(places) };
  const seatPlayers = (count: string) => setPlayers(session, Number(count));
  const criterion = select(t.table.criterion, t.table.criteria, game.criterion, (criterion) =>
    setCriterion(session, criterion),
  );
  const rules = button(
    `${t.rules.title}${t.colon} ${rulesInWords(t, game.board)}`,
    () => openSheet(session, "rules"),
    "",
    "book",
  );
  const colors = seatsOf(game).map(
    (seat) => html`<div class="head">${pawn(game, seat)}
      ${select(t.menu.colorOf(seat), t.colors, colorOf(game, seat), (color) =>
        setColor(session, seat, color),
      )}</div>`,
  );
  return html`<div class="pairs">
      ${game.mode.kind === "practice" ? nothing : select(t.table.players, counts, String(game.board.players), seatPlayers)}
      ${select<Seat | "">(t.table.seat, seats, (mySeat(game) === game.table.seat && mySeat(game)) || "", (seat) => sit(session, seat || null))}</div>
    ${game.mode.kind === "practice" ? nothing : html`<div class="stack">${rules}${criterion}</div>`}
    <h3>${t.menu.colors}</h3><div class="pairs">${colors}</div>`;
}
