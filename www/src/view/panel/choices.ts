// A ranked corner, as a card with its road and reasons or as a line of a list.

import { html, nothing } from "lit/html.js";
import type { Advice, Choice } from "../../../../js/engine.ts";
import {
  gradeIn,
  isNow,
  leadOf,
  nearTies,
  outlook,
  placesCity,
  ranking,
} from "../../engine/ranking.ts";
import type { Session } from "../../session/session.ts";
import type { Board } from "../../state/board.ts";
import type { Game } from "../../state/game.ts";
import type { Text } from "../../text/language.ts";
import { percent, roadName, scoreOf } from "../../text/names.ts";
import { type Said, sayReason } from "../../text/reasons.ts";
import { numberedCorners } from "../board/hints.ts";
import type { View } from "../controls.ts";
import {
  cornerLabel,
  ghostSign,
  saidView,
  sign,
  starSign,
  toggleFold,
  withNames,
} from "./label.ts";

/** One list of the advice, with the game that it was given for. That may be an earlier one. */
export interface Ranked {
  readonly game: Game;
  readonly board: Board;
  readonly advice: Advice;
  readonly list: readonly Choice[];
}

/** These compare with the best corner, which while we wait may be a long shot that is not shown. */
const SHORT_OF_BEST = ["fewer-pips", "less-resource"];

export function reasonsOf(t: Text, game: Game, { waitingFor }: Advice, choice: Choice): Said[] {
  const told = choice.reasons.filter(({ code }) => !waitingFor || !SHORT_OF_BEST.includes(code));
  return told.map((reason) => sayReason(t, game, reason));
}

/** The mark that the corner has on the board. */
function signOf(session: Session, { board, advice, list }: Ranked, choice: Choice): View {
  const { t, game, display } = session;
  const sure = isNow(advice, list) || advice.criterion !== "best" || display !== "advisor";
  if (sure && choice === ranking(advice)[0]) return starSign(t);
  if (!sure && choice === leadOf(advice, list)) {
    const isCity = placesCity(board, advice, list);
    return ghostSign(game, { seat: advice.player, label: "?", isCity, said: t.advice.likely });
  }
  const place = numberedCorners(session, advice).indexOf(choice) + 1;
  if (place === 0) return sign("none", "·");
  return sign(isNow(advice, list) && nearTies(advice).includes(choice) ? "tied" : "", place);
}

interface CardOptions {
  /** Whether it wears its mark. */
  readonly marked?: boolean;
  /** How much it says under its name. */
  readonly says?: "reasons" | "road" | "nothing";
}

export function choiceCard(
  session: Session,
  ranked: Ranked,
  choice: Choice,
  { marked = true, says = "reasons" }: CardOptions = {},
): View {
  const { t, ui } = session;
  const { game, board, advice, list } = ranked;
  const [score, measure] = scoreOf(t, advice, choice);
  const figure = html`<b>${score}</b> <small>${measure}</small>`;
  // A chance rests on an assumption about the others, which a tap on it shows.
  const assumed = advice.criterion === "best" && game.mode.kind === "advisor" && !ui.study;
  const reasons = says === "reasons" ? reasonsOf(t, game, advice, choice) : [];
  const toldAlready = choice.reasons.some(({ details }) => details.corner === choice.leadsTo);
  const road = roadName(t, board, toldAlready ? { ...choice, leadsTo: undefined } : choice);
  // A diagram has no heading that says that its seat has to wait.
  const mayGo = session.display === "diagram" && !isNow(advice, list) && choice.stillFree;
  const aside = mayGo ? t.advice.lasts(percent(t, mayGo)) : road;
  return html`<div class="choice says-${says}"><p class="head">${marked ? signOf(session, ranked, choice) : nothing}
      ${cornerLabel(session, board, choice.corner)}${
        assumed && ui.selected === null
          ? html`<button class="score" aria-expanded=${ui.folds.includes("basis")}
              @click=${() => toggleFold(session, "basis")}>${figure}</button>`
          : html`<span class="score">${figure}</span>`
      }</p>${
        says === "nothing"
          ? nothing
          : html`<ul class="reasons">${reasons.map((reason) => html`<li>${saidView(session, reason)}</li>`)}
              <li class="aside">${withNames(session, aside)}</li></ul>`
      }</div>`;
}

/** A line of a list. It gives no chance to win, so that a seat is told only one. */
export function choiceRow(session: Session, ranked: Ranked, choice: Choice): View {
  const compare = () =>
    session.fresh && session.show({ selected: choice.corner, inspecting: true });
  return html`<li><button class="row" data-points-at=${choice.corner} @click=${compare}>
    ${signOf(session, ranked, choice)}${cornerLabel(session, ranked.board, choice.corner)}
    <small class="standing">${standingWords(session.t, ranked, choice)}</small></button></li>`;
}

function standingWords(t: Text, { advice, list }: Ranked, choice: Choice): string {
  if (advice.criterion !== "best") return scoreOf(t, advice, choice).join(" ");
  if (!isNow(advice, list)) return t.advice.outlooks[outlook(advice, list, choice)];
  const grade = choice === list[0] ? null : gradeIn(advice, choice);
  return grade ? t.advice.against[grade] : t.board.advised;
}
