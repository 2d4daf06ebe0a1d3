// A ranked corner, as a card with its road and reasons or as a line of a list.

import { html, nothing } from "lit/html.js";
import type { Advice, Choice } from "../../../../js/engine.ts";
import { gradeIn, isTie, likeliest, outlook, ranking, shortlist } from "../../engine/ranking.ts";
import { inspect } from "../../session/draft.ts";
import type { Session } from "../../session/session.ts";
import type { Board } from "../../state/board.ts";
import type { Game } from "../../state/game.ts";
import type { Text } from "../../text/language.ts";
import { percent, roadName, scoreOf } from "../../text/names.ts";
import { type Said, sayReason } from "../../text/reasons.ts";
import type { View } from "../parts.ts";
import { cornerLabel, likelySign, saidView, sign, starSign } from "./label.ts";

/** One list of the advice, with the board that it was given for. */
export interface Ranked {
  readonly board: Board;
  readonly advice: Advice;
  readonly list: readonly Choice[];
}

/** Whether the list is for the village that is placed right now. */
export function isNow({ advice, list }: Ranked): boolean {
  return advice.waitingFor === 0 && list === ranking(advice);
}

/** The corner to lead with: the best on our turn, and before it the best that should last. */
export function leadOf(ranked: Ranked): Choice | undefined {
  return isNow(ranked) ? ranked.list[0] : likeliest(ranked.advice, ranked.list);
}

export function reasonsOf(t: Text, game: Game, choice: Choice): Said[] {
  return choice.reasons.map((reason) => sayReason(t, game, reason));
}

/** How likely it is to last until our turn, when that is in doubt. */
export function survival(t: Text, ranked: Ranked, { stillFree }: Choice): string | null {
  return stillFree === undefined || isNow(ranked) ? null : t.advice.lasts(percent(t, stillFree));
}

/** The same mark as on the board. */
function signOf(session: Session, ranked: Ranked, choice: Choice): View {
  const { t } = session;
  const { advice, list } = ranked;
  const place = list === ranking(advice) ? shortlist(advice, list).indexOf(choice) + 1 : 0;
  const drawn = place > 0 || session.display === "diagram";
  if (drawn && choice === list[0]) return starSign(t);
  if (survival(t, ranked, choice) && choice === leadOf(ranked)) {
    return likelySign(session, advice.player);
  }
  if (place === 0) return sign("none", "·");
  return sign(isNow(ranked) && isTie(gradeIn(advice, choice)) ? "tied" : "", place);
}

/** These say nothing while we wait, when the best corner may be a long shot that is not shown. */
const SHORT_OF_BEST = ["fewer-pips", "less-resource", "behind-in"];

interface CardOptions {
  /** Whether it wears its mark. */
  readonly marked?: boolean;
  /** What to say in place of its own reasons. */
  readonly instead?: View;
}

/** Plain words first. A tap on its name gives the figures. */
export function choiceCard(
  session: Session,
  ranked: Ranked,
  choice: Choice,
  { marked = true, instead }: CardOptions = {},
): View {
  const { t } = session;
  const { board, advice } = ranked;
  const [score, measure] = scoreOf(t, advice, choice);
  const last = survival(t, ranked, choice) ?? roadName(t, board, choice);
  const head = html`${marked ? signOf(session, ranked, choice) : nothing}
    ${cornerLabel(session, board, choice.corner)}
    <span class="score"><b>${score}</b> <small>${measure}</small></span>`;
  const told = choice.reasons.filter(({ code }) => isNow(ranked) || !SHORT_OF_BEST.includes(code));
  const reasons = told.map(
    (reason) => html`<li>${saidView(sayReason(t, session.game, reason))}</li>`,
  );
  return html`<div class="choice ${instead ? "" : "brief"}">${
    session.display === "diagram"
      ? html`<p class="head">${head}</p>`
      : html`<button class="head" @click=${() => session.fresh && inspect(session, choice.corner)}>${head}</button>`
  }${instead ?? html`<ul class="reasons">${reasons}<li class="aside">${last}</li></ul>`}</div>`;
}

export function choiceRow(session: Session, ranked: Ranked, choice: Choice): View {
  const { t } = session;
  const [score, measure] = scoreOf(t, ranked.advice, choice);
  const grade = isNow(ranked) && choice !== ranked.list[0] && gradeIn(ranked.advice, choice);
  const lasting =
    survival(t, ranked, choice) && t.advice.outlooks[outlook(ranked.advice, ranked.list, choice)];
  return html`<li><button class="row" @click=${() => session.fresh && inspect(session, choice.corner)}>
    ${signOf(session, ranked, choice)}${cornerLabel(session, ranked.board, choice.corner)}
    <span class="score"><b>${score}</b>
      <small>${grade ? t.advice.against[grade] : (lasting ?? measure)}</small></span></button></li>`;
}
