// The questions about who sits at the table: on a new board, and as each player first builds.

import { html, nothing } from "lit/html.js";
import type { Seat } from "../../../js/engine.ts";
import { glyph } from "../art/glyphs.ts";
import { village } from "../art/pieces.ts";
import type { Session } from "../session/session.ts";
import { setColor, setExpansion, setPlayers, sit } from "../session/table.ts";
import { layoutFor, playerCounts } from "../state/board.ts";
import { colorOf, mySeat, seatsOf } from "../state/game.ts";
import { COLORS, type Color } from "../state/table.ts";
import { button, choices, numbered, pieceIcon, type View } from "./controls.ts";
import { openSheet } from "./dialogs/commands.ts";

/** The step on a new board. The tap on a seat ends it, so the rest costs no tap unless it changes. */
export function seatingView(session: Session): View {
  return html`<div class="seating">${playersView(session)}${seatView(session, session.t.welcome.unknown)}</div>`;
}

/** How many play, and beside that whether with Cities & Knights. */
export function playersView(session: Session): View {
  const { game, t } = session;
  const counts = numbered(playerCounts(layoutFor(game.board)));
  const knights = "cities-and-knights";
  const isOn = game.table.rules?.expansion === knights;
  return html`<div class="side-by-side">
    ${choices(t.welcome.howMany, counts, game.board.players, (count) => setPlayers(session, count))}
    <div class="choices"><b>${t.welcome.expansion}</b><div>
      <button class="button switch" aria-pressed=${isOn} @click=${() => setExpansion(session, isOn ? null : knights)}>
        ${glyph("check")}${t.expansions[knights]}</button></div></div></div>`;
}

/** `none` names the answer that chooses no seat. */
export function seatView(session: Session, none: string, chosen?: Seat | null): View {
  const { game, t } = session;
  const seats = seatsOf(game).map((seat, place) => [seat, t.table.place(place + 1)] as const);
  const pressed = chosen === undefined ? (mySeat(game) ?? undefined) : chosen;
  return choices(t.welcome.when, [...seats, [null, none]], pressed, (seat) => sit(session, seat));
}

/** Offers the colours in the box that nobody has yet. The table's sheet has all the others. */
export function colorQuestionView(session: Session, seat: Seat): View {
  const { game, t } = session;
  const taken = Object.values(game.table.colors);
  const inBox = COLORS.slice(0, layoutFor(game.board).maxPlayers);
  const swatches = inBox
    .filter((color) => !taken.includes(color))
    .map((color) => swatchView(session, seat, color, house(seat, color)));
  const question = colorQuestion(session, seat);
  return html`<div class="color-question" role="group" aria-label=${question}>
    <b aria-hidden="true">${question}</b>${swatches}
    ${button(t.table.otherColor, () => openSheet(session, "table"), "bare", "people")}</div>`;
}

/** Every colour as a dot, and the one in which the seat is drawn as its house. */
export function paletteView(session: Session, seat: Seat): View {
  const drawn = colorOf(session.game, seat);
  const face = (color: Color) =>
    color === drawn ? house(seat, color) : html`<span class="dot ${color}"></span>`;
  return html`<div class="palette" role="group" aria-label=${colorQuestion(session, seat)}>
    ${COLORS.map((color) => swatchView(session, seat, color, face(color)))}</div>`;
}

function colorQuestion({ game, t }: Session, seat: Seat): string {
  return seat === mySeat(game) ? t.table.myColor : t.table.theirColor(seat);
}

function swatchView(session: Session, seat: Seat, color: Color, face: View): View {
  const { game, t } = session;
  return html`<button class="button swatch" aria-label=${t.colors[color]} title=${t.colors[color]}
    aria-pressed=${game.table.colors[seat] === color || nothing}
    @click=${() => setColor(session, seat, color)}>${face}</button>`;
}

function house(seat: Seat, color: Color): View {
  return pieceIcon(village(seat, color), false, seat);
}
