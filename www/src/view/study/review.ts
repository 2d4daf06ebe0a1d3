// The end of the draft: each seat's chance and plan, and the story of how it came about.

import { html, nothing } from "lit/html.js";
import { type Grade, type GradedPick, survey } from "../../../../js/engine.ts";
import type { Outcome } from "../../engine/insight.ts";
import { isTie, pickGrade, roadGrade } from "../../engine/ranking.ts";
import { reportsOf } from "../../session/questions.ts";
import type { Session } from "../../session/session.ts";
import { goToTurn, retryPick } from "../../session/study.ts";
import { at } from "../../state/board.ts";
import { colorOf, type Game, seatsOf } from "../../state/game.ts";
import type { Text } from "../../text/language.ts";
import { percent, seatName } from "../../text/names.ts";
import { planName } from "../../text/plan.ts";
import { button, pawn, type View } from "../controls.ts";
import { headingView } from "../panel/basis.ts";
import {
  cornerLabel,
  FAULT_SIGNS,
  fold,
  foldWhenNarrow,
  gradeView,
  meter,
} from "../panel/label.ts";
import { planView } from "../panel/plan.ts";
import { graphView } from "./graph.ts";
import { canRetry } from "./pick.ts";

export function reviewSpeech(t: Text, game: Game, { chances }: Outcome): string {
  const said = seatsOf(game).map(
    (seat, index) => `${seatName(t, game, seat)} ${percent(t, at(chances, index))}`,
  );
  return `${t.review.title}. ${t.review.chances}${t.colon} ${said.join(", ")}`;
}

export function reviewView(session: Session, game: Game, { chances, plans }: Outcome): View {
  const { t } = session;
  const whole = session.display === "advisor";
  const seats = seatsOf(game).map((seat, index) => {
    const [chance, plan] = [at(chances, index), at(plans, index)];
    const bar = html`${pawn(game, seat)}${meter(chance / Math.max(...chances), colorOf(game, seat))}
      <span class="chance">${percent(t, chance)}</span>`;
    if (!whole) return html`<li class="row">${bar}</li>`;
    const title = [bar, planName(t, plan)] as const;
    return html`<li>${fold(session, seat, title, () => planView(session, game, plan))}</li>`;
  });
  const list = html`<ul class="seats" aria-label=${t.review.chances}>${seats}</ul>`;
  if (!whole) return html`<h2>${t.review.title} <small>${t.review.chances}</small></h2>${list}`;
  const story = game === session.shown ? storyView(session) : nothing;
  return html`${headingView(session, t.review.chances)}${list}
    ${foldWhenNarrow(session, "lessons", t.review.story, story)}`;
}

/** The graph, the pick that gave up the most, and the others that fell well short. */
function storyView(session: Session): View {
  const { t, game } = session;
  const reports = reportsOf(session);
  const picks = reports.flatMap((report, turn) => (report ? [{ ...report.pick, turn }] : []));
  const loss = ({ bestScore, score }: GradedPick) => bestScore - score;
  const [worst] = picks.toSorted((a, b) => loss(b) - loss(a));
  const deciding = worst && !isTie(pickGrade(worst)) ? worst : undefined;
  const grading = picks.length < reports.length;
  const story = deciding
    ? t.review.decided(
        deciding.turn + 1,
        seatName(t, game, deciding.player),
        percent(t, deciding.bestScore),
        percent(t, deciding.score),
      )
    : t.review.flawless;
  const lessons = picks.filter(
    (pick) => pick === deciding || isWeak(pickGrade(pick)) || isWeak(roadGrade(pick)),
  );
  const rows = lessons.map((pick) => pickRow(session, pick, pick.turn));
  return html`<p class="story" aria-busy=${grading}>${grading ? t.review.grading : story}</p>${graphView(session)}
    ${rows.length ? html`<ol class="lessons" aria-label=${t.review.lessons}>${rows}</ol>` : nothing}
    ${game.criterion === "best" ? nothing : html`<p class="hint">${t.review.byChance}</p>`}`;
}

function isWeak(given: Grade | null): boolean {
  return given !== null && given in FAULT_SIGNS;
}

/** A graded pick as a line of a list. It does not name the better corner, so that the pick can still be tried again. */
export function pickRow(session: Session, pick: GradedPick, turn: number): View {
  const { t, game } = session;
  const isCity = at(survey(game.board).cities, turn);
  const weakRoad = isWeak(roadGrade(pick)) ? html`<small>${t.review.weakRoad}</small>` : nothing;
  const retry = button(t.review.retryShort, () => retryPick(session, turn), "link");
  return html`<li><button class="row" data-points-at=${pick.corner} @click=${() => goToTurn(session, turn)}>
      <b class="turn">${turn + 1}</b>${pawn(game, pick.player, isCity)}
      ${cornerLabel(session, game.board, pick.corner, true)}
      <span class="score">${gradeView(t, pickGrade(pick))}${weakRoad}</span></button>
    ${canRetry(session, pick) ? retry : nothing}</li>`;
}
