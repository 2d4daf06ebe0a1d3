// Each seat's chance to win as the draft stands, as one bar.

import { html } from "lit/html.js";
import { letterOn } from "../../art/paint.ts";
import type { Session } from "../../session/session.ts";
import { at } from "../../state/board.ts";
import { colorOf, seatsOf } from "../../state/game.ts";
import { percent } from "../../text/names.ts";
import type { View } from "../parts.ts";
import { awaited } from "./awaited.ts";

/** The bar keeps its last shares while the engine thinks, and then slides to the new ones. */
const shown = new WeakMap<Session, readonly number[]>();

export function forecastView(session: Session): View {
  const { t, game } = session;
  const seats = seatsOf(game);
  // After the advice, which matters more.
  const fresh = session.fresh && awaited(session, { call: "forecast", args: [game.board] });
  if (fresh) shown.set(session, fresh);
  const chances = shown.get(session) ?? [];
  const shares = (chances.length === seats.length ? chances : []).map((chance, index) => {
    const seat = at(seats, index);
    const color = colorOf(game, seat);
    const style = `flex-grow:${chance};color:${letterOn(color)}`;
    return html`<li class=${color} .style=${style}>${seat} <span>${percent(t, chance)}</span></li>`;
  });
  return html`<div class="forecast" aria-busy=${!fresh}><small aria-hidden="true">${t.advice.ifAllPickWell}</small>
    <ul aria-label=${t.advice.forecast}>${shares}</ul></div>`;
}
