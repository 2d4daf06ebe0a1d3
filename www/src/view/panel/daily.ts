// What follows the answer to the daily puzzle: the streak, and a line to share.

import { html, nothing } from "lit/html.js";
import type { Grade } from "../../../../js/engine.ts";
import { leaveExercise } from "../../session/boards.ts";
import { copy } from "../../session/files.ts";
import { guessResult, startDaily } from "../../session/puzzle.ts";
import type { Session } from "../../session/session.ts";
import { dailyAnswers, dayBefore, streakOn, today } from "../../state/daily.ts";
import { button, type View } from "../controls.ts";

const SQUARES: Record<Grade, string> = {
  best: "🟩",
  excellent: "🟩",
  good: "🟨",
  doubtful: "🟧",
  mistake: "🟥",
};
const DAYS_SHOWN = 7;

/** It gives the grade and the streak, and nothing of the board. */
function sharedLine(session: Session, date: string): string {
  const { t, site } = session;
  const answers = dailyAnswers();
  const grade = guessResult(session)?.grade;
  const streak = streakOn(answers, date);
  return [
    `Osadníci ${date}`,
    grade ? `${SQUARES[grade]} ${t.review.grades[grade]}` : "⬜",
    streak > 1 && t.daily.streak(streak),
    site && `${site.address}#daily`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function dailyView(session: Session, date: string): View {
  const { t, ui } = session;
  const answers = dailyAnswers();
  const streak = streakOn(answers, date);
  const week = Array.from({ length: DAYS_SHOWN }, (_, day) => {
    const grade = answers[dayBefore(date, DAYS_SHOWN - 1 - day)]?.grade;
    return html`<span class="grade ${grade ?? "none"}"></span>`;
  });
  const line = sharedLine(session, date);
  return html`<div class="daily">
    <p class="head"><span class="week" aria-hidden="true">${week}</span>
      <b>${streak ? t.daily.streak(streak) : nothing}</b><small>${date === today() ? t.daily.tomorrow : nothing}</small></p>
    <p class="line">${line}</p>
    <p class="buttons">${button(t.daily.share, () => copy(session, line), "primary")}
      ${waysOnView(session)}
      <small role="status">${ui.copied === null ? "" : ui.copied ? t.share.copied : t.share.copyYourself}</small></p></div>`;
}

/** To a newer puzzle, and back to the user's game. A host's puzzle has no game behind it. */
export function waysOnView(session: Session): View {
  const { t, game } = session;
  if (game.mode.kind !== "daily") return nothing;
  const { date, source } = game.mode;
  return html`${date === today() ? nothing : button(t.daily.today, () => startDaily(session))}
    ${source === "host" ? nothing : button(t.daily.leave, () => leaveExercise(session), "link")}`;
}
