// A round of practice: the question, the verdict on the answer, and the review at its end.

import { html, nothing } from "lit/html.js";
import type { GradedPick, Seat } from "../../../../js/engine.ts";
import type { Insight } from "../../engine/insight.ts";
import { pickGrade } from "../../engine/ranking.ts";
import { leaveExercise } from "../../session/boards.ts";
import { goOn, stageOf, startPractice, verdictOnShow } from "../../session/practice.ts";
import type { Session } from "../../session/session.ts";
import type { Game } from "../../state/game.ts";
import { seatName } from "../../text/names.ts";
import { button, type View } from "../controls.ts";
import { openSheet } from "../dialogs/commands.ts";
import { pickDetail, pickSpeech } from "../study/pick.ts";
import { reviewSpeech, reviewView } from "../study/review.ts";
import { gradeView } from "./label.ts";

function question(session: Session, insight: Insight): string {
  const { practice } = session.t;
  const { next, player } = insight.advice;
  const name = (seat: Seat) => seatName(session.t, insight.game, seat);
  if (stageOf(session, insight) === "road") return practice.askRoad;
  return next && next !== player ? practice.others(name(next)) : practice.ask(name(player));
}

export function practiceSpeech(session: Session, insight: Insight): string {
  const { t } = session;
  const { game, outcome } = insight;
  const pick = verdictOnShow(session);
  const stage = stageOf(session, insight);
  if (stage === "review" && outcome) return reviewSpeech(t, game, outcome);
  if (stage !== "verdict" || !pick) return question(session, insight);
  return `${t.review.yours}${t.colon} ${pickSpeech(session, game, pick)}`;
}

export function practiceView(session: Session, insight: Insight): View {
  const { t } = session;
  const { game, outcome } = insight;
  const pick = verdictOnShow(session);
  const stage = stageOf(session, insight);
  const leave = button(t.practice.leave, () => leaveExercise(session), "link");
  if (stage === "verdict" && pick) {
    const onward = outcome ? t.practice.toReview : t.practice.goOn;
    const label = pick === insight.verdicts.at(-1) ? onward : t.practice.secondPick;
    return html`${verdictView(session, game, pick)}
      <p class="buttons pinned">${button(label, () => goOn(session), "primary")}${leave}</p>`;
  }
  if (stage === "review" && outcome) {
    const again = button(
      t.practice.again,
      () => startPractice(session, "this board"),
      "link",
      "turn",
    );
    return html`${reviewView(session, game, outcome)}<p class="buttons">${again}${recordLink(session)}</p>
      <p class="buttons pinned">
        ${button(t.practice.next, () => startPractice(session), "primary", "target")}${leave}</p>`;
  }
  return html`<h2>${question(session, insight)}</h2>
    ${stage === "others" ? nothing : html`<p class="hint">${t.practice.hint}</p>`}
    <p class="buttons">${leave}</p>`;
}

function recordLink(session: Session): View {
  const open = () => openSheet(session, "record");
  return session.site?.keep ? button(session.t.record.title, open, "link", "chart") : nothing;
}

function verdictView(session: Session, game: Game, pick: GradedPick): View {
  const { t } = session;
  return html`<h2 class="verdict">${t.review.yours} ${gradeView(t, pickGrade(pick))}
      <small>${t.inspector.place(pick.rank)}</small></h2>${pickDetail(session, game, pick)}`;
}
