// A ranked corner, as a card with its road and reasons or as a line of a list.

import { html, nothing } from "lit/html.js";
import type { Advice, Choice } from "../../../../js/engine.ts";
import { inspect } from "../../session/draft.ts";
import type { Session } from "../../session/session.ts";
import type { Board } from "../../state/board.ts";
import { sayReason, type Text } from "../../text/language.ts";
import { cornerName, percent, roadName, scoreOf } from "../../text/names.ts";
import { cornerLabel, type View } from "../parts.ts";

/** The advice, with the board that it was given for. */
export interface Ranked {
  readonly board: Board;
  readonly advice: Advice;
}

export function reasonsOf(t: Text, board: Board, choice: Choice): string[] {
  const name = (corner: number) => cornerName(t, board, corner);
  return [roadName(t, board, choice), ...choice.reasons.map((why) => sayReason(t, why, name))];
}

/** How likely it is to last until our turn, when that is in doubt. */
export function survival(
  t: Text,
  advice: Advice,
  choice: Choice,
  say = t.advice.free,
): string | null {
  const certain = advice.waitingFor === 0 && choice.stillFree === 1;
  return choice.stillFree === undefined || certain ? null : say(percent(t, choice.stillFree));
}

export function choiceCard(t: Text, { board, advice }: Ranked, choice: Choice, sign: View): View {
  const [score, measure] = scoreOf(t, advice, choice);
  const lasting = survival(t, advice, choice);
  return html`<div class="choice">
    <p class="head">${sign}${cornerLabel(t, board, choice.corner)}
      <span class="score"><b>${score}</b> <small>${measure}</small></span></p>
    <ul class="reasons">${lasting ? html`<li><b>${lasting}</b></li>` : nothing}
      ${reasonsOf(t, board, choice).map((reason) => html`<li>${reason}</li>`)}</ul></div>`;
}

export function choiceRow(session: Session, { board, advice }: Ranked, choice: Choice, sign: View) {
  const { t } = session;
  const [score, measure] = scoreOf(t, advice, choice);
  return html`<button class="row" @click=${() => session.fresh && inspect(session, choice.corner)}>
    ${sign}${cornerLabel(t, board, choice.corner)}
    <span class="score"><b>${score}</b> <small>${survival(t, advice, choice, t.advice.freeShort) ?? measure}</small></span></button>`;
}

export function sign(
  kind: "star" | "rank" | "tie" | "plain",
  label: string | number,
  said?: string,
): View {
  return html`<span class="sign-${kind}" role=${said ? "img" : nothing} aria-label=${said ?? nothing}>${label}</span>`;
}
