// A puzzle: the question, then the answer of its author or of the engine, and why.

import { html, nothing } from "lit/html.js";
import type { Insight } from "../../engine/insight.ts";
import { isTie } from "../../engine/ranking.ts";
import { giveUp, guessResult, streakAtStake } from "../../session/puzzle.ts";
import { comparisonAt, openAdvice } from "../../session/questions.ts";
import type { Session } from "../../session/session.ts";
import { at } from "../../state/board.ts";
import { cornerName, seatName, standingOf } from "../../text/names.ts";
import { button, type View } from "../controls.ts";
import { rankedOf } from "./advice.ts";
import { choiceCard } from "./choices.ts";
import { comparisonView } from "./compare.ts";
import { dailyView, waysOnView } from "./daily.ts";
import { cornerLabel, gradeView, starSign } from "./label.ts";

function question({ t }: Session, { game, advice }: Insight): string {
  return t.puzzle.ask(seatName(t, game, advice.player));
}

export function puzzleSpeech(session: Session, insight: Insight): string {
  const { t, ui } = session;
  const { board, advice, list } = rankedOf(insight);
  if (ui.guess === null) return question(session, insight);
  const { answer, explanation } = ui.diagram;
  const result = guessResult(session);
  const right = answer.length ? answer : [at(list, 0).corner];
  const judged = answer.length
    ? [result && (result.correct ? t.puzzle.right : t.puzzle.wrong)]
    : [
        result?.grade && t.review.grades[result.grade],
        typeof ui.guess === "number" && standingOf(t, advice, list, ui.guess),
      ];
  const names = right.map((corner) => cornerName(t, board, corner)).join("; ");
  return [...judged, !result?.correct && `${t.puzzle.answer}${t.colon} ${names}`, explanation]
    .filter(Boolean)
    .join(". ");
}

export function puzzleView(session: Session, insight: Insight): View {
  const { t, ui } = session;
  const { game } = insight;
  const { caption, answer, explanation, adviceHidden } = ui.diagram;
  const date = game.mode.kind === "daily" && game.mode.date;
  const head = html`<h2>${question(session, insight)}
      ${date ? html`<small>${t.daily.title} ${dateName(ui.language, date)}</small>` : nothing}</h2>
    ${caption ? html`<p class="prose">${caption}</p>` : nothing}`;
  if (ui.guess === null) {
    const hint = ui.streakWarning
      ? html`<p class="note" role="alert">${t.daily.endsStreak(streakAtStake(session))}</p>`
      : html`<p class="hint">${date ? t.daily.hint : t.puzzle.hint}</p>`;
    const reveal = button(ui.streakWarning ? t.daily.revealAnyway : t.puzzle.reveal, () =>
      giveUp(session),
    );
    return html`${head}${hint}<p class="buttons">${reveal}${waysOnView(session)}</p>`;
  }
  const retry = () => session.show({ guess: null, selected: null });
  const explained = explanation ? html`<p class="prose">${explanation}</p>` : nothing;
  const opinion = html`<h3>${t.puzzle.opinion}</h3>${enginesView(session, insight)}`;
  return html`${head}${
    answer.length
      ? html`${authorsView(session, insight)}${explained}${adviceHidden ? nothing : opinion}`
      : html`${enginesView(session, insight)}${explained}`
  }${date ? dailyView(session, date) : html`<p class="buttons">${button(t.puzzle.retry, retry)}</p>`}
    ${guessComparison(session)}`;
}

/** Last, so that the way on stays in sight above it. */
function guessComparison(session: Session): View {
  const { guess } = session.ui;
  const result = guessResult(session);
  if (typeof guess !== "number" || !result || isTie(result.grade) || !openAdvice(session))
    return nothing;
  return result.rank > 1 ? comparisonView(session, comparisonAt(session, guess)) : nothing;
}

function dateName(language: string, date: string): string {
  const style = { day: "numeric", month: "long", timeZone: "UTC" } as const;
  return new Date(date).toLocaleDateString(language, style);
}

function authorsView(session: Session, { game }: Insight): View {
  const { t, ui } = session;
  const result = guessResult(session);
  const judged = html`<span class="grade ${result?.correct ? "best" : "doubtful"}">${
    result?.correct ? t.puzzle.right : t.puzzle.wrong
  }</span>`;
  const answers = ui.diagram.answer.map(
    (corner) => html`<p class="head">${starSign(t)}${cornerLabel(session, game.board, corner)}</p>`,
  );
  return html`${result ? html`<p class="verdict"><b>${t.review.yours}</b> ${judged}</p>` : nothing}
    <h3>${t.puzzle.answer}</h3><div class="choice answer">${answers}</div>`;
}

function enginesView(session: Session, insight: Insight): View {
  const { t, ui } = session;
  const ranked = rankedOf(insight);
  const { board, advice, list } = ranked;
  const top = at(list, 0);
  const marked = ui.diagram.answer.length === 0;
  const card = () => choiceCard(session, ranked, top, { marked });
  const own = list.find(({ corner }) => corner === ui.guess);
  if (!own) return card();
  const grade = guessResult(session)?.grade ?? null;
  const verdict = html`<p class="verdict"><b>${t.review.yours}</b> ${grade ? gradeView(t, grade) : nothing}
    <small>${standingOf(t, advice, list, own.corner)}</small></p>`;
  if (own === top) return html`${verdict}${card()}`;
  const tie = grade === "best" ? t.review.level : t.review.nearTie;
  if (isTie(grade)) {
    return html`${verdict}<p class="head">${cornerLabel(session, board, own.corner)}</p>
      <h3>${tie}</h3>${card()}`;
  }
  return html`${verdict}<h3>${t.puzzle.better}</h3>${card()}`;
}
