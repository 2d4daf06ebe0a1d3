// Practice and puzzles: the question, and the verdict on the answer.

import { html, nothing } from "lit/html.js";
import { grade as gradeOf } from "../../../../js/engine.ts";
import { type Insight, ranking, type Verdict } from "../../engine/insight.ts";
import { startPractice } from "../../session/draft.ts";
import type { Session } from "../../session/session.ts";
import { at, type Board } from "../../state/board.ts";
import type { Text } from "../../text/language.ts";
import { cornerName, standingOf } from "../../text/names.ts";
import { button, cornerLabel, type View } from "../parts.ts";
import { choiceCard, sign } from "./choices.ts";
import { gradeView } from "./review.ts";

function judge(t: Text, { corner, advice }: Verdict) {
  const ranked = ranking(advice);
  const rank = ranked.findIndex((choice) => choice.corner === corner) + 1;
  const [top, own] = [at(ranked, 0), at(ranked, rank - 1)];
  // A count is no win chance, so under a fixed criterion only the rank is given.
  const graded = advice.criterion === "best" || rank === 1;
  const grade = graded ? gradeOf(top.score - own.score) : null;
  const standing = standingOf(t, advice, ranked, corner);
  return { top, grade, standing };
}

function verdictOf({ ui }: Session, insight: Insight): Verdict | null {
  return typeof ui.guess === "number"
    ? { corner: ui.guess, advice: insight.advice }
    : insight.verdict;
}

function verdictView(t: Text, board: Board, verdict: Verdict): View {
  const { top, grade, standing } = judge(t, verdict);
  const own = html`<p class="head">${cornerLabel(t, board, verdict.corner)}</p><h3>${t.review.instead}</h3>`;
  return html`<h3 class="verdict">${t.review.yours} ${grade ? gradeView(t, grade) : nothing}
      <small>${standing}</small></h3>
    ${top.corner === verdict.corner ? nothing : own}
    ${choiceCard(t, { board, advice: verdict.advice }, top, sign("star", "★", t.board.advised))}`;
}

function question({ t, ui }: Session, { advice }: Insight): string {
  if (ui.mode === "puzzle") return t.practice.puzzle(advice.player);
  if (!advice.next) return "";
  return (advice.next === advice.player ? t.practice.ask : t.practice.others)(advice.next);
}

export function quizSpeech(session: Session, insight: Insight): string {
  const { t } = session;
  const verdict = verdictOf(session, insight);
  if (!verdict) return question(session, insight);
  const { top, grade, standing } = judge(t, verdict);
  const better = `${t.review.instead} ${cornerName(t, insight.game.board, top.corner)}`;
  const said = [t.review.yours, grade && t.review.grades[grade], standing];
  const asked = session.ui.mode !== "puzzle" && insight.advice.waitingFor === 0;
  return [...said, top.corner !== verdict.corner && better, asked && question(session, insight)]
    .filter(Boolean)
    .join(". ");
}

export function practiceView(session: Session, insight: Insight): View {
  const { t, game } = session;
  const { verdict, review } = insight;
  const leave = () => session.play({ ...game, practice: false });
  return html`<h2>${review ? t.menu.practice : question(session, insight)}</h2>
    ${verdict ? verdictView(t, insight.game.board, verdict) : html`<p class="hint">${t.practice.hint}</p>`}
    <p class="buttons">
      ${review ? button(t.practice.next, () => startPractice(session), "primary", "target") : nothing}
      ${button(t.practice.leave, leave)}</p>`;
}

export function puzzleView(session: Session, insight: Insight): View {
  const { t, ui } = session;
  const { advice, game } = insight;
  const verdict = verdictOf(session, insight);
  const answer = verdict
    ? verdictView(t, game.board, verdict)
    : choiceCard(
        t,
        { board: game.board, advice },
        at(ranking(advice), 0),
        sign("star", "★", t.board.advised),
      );
  const asking = ui.guess === null;
  const turn = () => session.show({ guess: asking ? "given up" : null, selected: null });
  return html`<h2>${question(session, insight)}</h2>
    ${asking ? html`<p class="hint">${t.practice.hint}</p>` : answer}
    <p class="buttons">${button(asking ? t.practice.reveal : t.practice.retry, turn)}</p>`;
}
