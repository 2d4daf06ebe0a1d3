// One pick, graded against what was advised on its turn.

import { html, nothing } from "lit/html.js";
import type { GradedPick, Seat } from "../../../../js/engine.ts";
import { isTie, pickGrade, roadGrade } from "../../engine/ranking.ts";
import { comparisonOfPick, reportsOf } from "../../session/questions.ts";
import type { Session } from "../../session/session.ts";
import { retryPick } from "../../session/study.ts";
import { type Game, mySeat } from "../../state/game.ts";
import type { Text } from "../../text/language.ts";
import { cornerName, percent, seatName, wayName } from "../../text/names.ts";
import { button, type View } from "../controls.ts";
import { comparisonView } from "../panel/compare.ts";
import { cornerLabel, gradeView, starSign } from "../panel/label.ts";

/** Whether the user is offered another try: at their own picks that fell short, or at anybody's. */
export function canRetry({ game }: Session, pick: GradedPick): boolean {
  return !isTie(pickGrade(pick)) && pick.player === (mySeat(game) ?? pick.player);
}

/** What stands before the advised corner. A near tie gets no figures, which could round the same. */
function leadIn(t: Text, pick: GradedPick): string {
  const given = pickGrade(pick);
  if (given === "best") return t.review.level;
  if (isTie(given)) return t.review.nearTie;
  return t.review.better(percent(t, pick.bestScore), percent(t, pick.score));
}

function roadWords(t: Text, { board }: Game, pick: GradedPick): string {
  return pick.bestRoad !== null && !isTie(roadGrade(pick))
    ? t.review.betterRoad(wayName(t, board, pick.corner, pick.bestRoad))
    : t.review.road;
}

export function pickSpeech({ t }: Session, game: Game, pick: GradedPick): string {
  const road = roadGrade(pick);
  return [
    cornerName(t, game.board, pick.corner),
    t.review.grades[pickGrade(pick)],
    pick.best !== pick.corner && `${leadIn(t, pick)} ${cornerName(t, game.board, pick.best)}`,
    road && `${roadWords(t, game, pick)}${t.colon} ${t.review.grades[road]}`,
  ]
    .filter(Boolean)
    .join(". ");
}

/** The pick beside the advised corner, unless it was as good, and the grade of its road. */
export function pickDetail(session: Session, game: Game, pick: GradedPick): View {
  const { t } = session;
  const { corner, best } = pick;
  const road = roadGrade(pick);
  const discreet = game.mode.kind === "practice" && session.insight?.advice.placed === 1;
  const level =
    best === corner
      ? html`<p class="hint">${t.review.advised(percent(t, pick.score))}</p>`
      : html`<div class="better"><small>${leadIn(t, pick)}</small>
          <p class="head">${starSign(t)}${cornerLabel(session, game.board, best)}</p></div>`;
  return html`${
    isTie(pickGrade(pick))
      ? html`<div class="choice"><p class="head">${cornerLabel(session, game.board, corner)}</p>${level}</div>`
      : comparisonView(session, comparisonOfPick(session, pick), discreet)
  }${road ? html`<p class="verdict laid"><span>${roadWords(t, game, pick)}</span>${gradeView(t, road)}</p>` : nothing}`;
}

/** The pick that `seat` made on `turn` of the draft being studied. */
export function gradedPickView(session: Session, turn: number, seat: Seat): View {
  const { t, game, shown } = session;
  const pick = reportsOf(session)[turn]?.pick;
  const retry = () => retryPick(session, turn);
  return html`<div class="heading"><h2>${t.study.goTo(turn + 1, seatName(t, game, seat))}
      ${pick ? gradeView(t, pickGrade(pick)) : nothing}</h2>
      ${pick && canRetry(session, pick) ? button(t.review.retry, retry, "link") : nothing}</div>
    ${pick ? pickDetail(session, shown, pick) : html`<p class="hint" aria-busy="true">${t.advice.thinking}</p>`}`;
}
