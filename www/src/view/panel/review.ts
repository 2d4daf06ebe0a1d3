// The end of the draft: each seat's chance and plan, and each pick's grade.

import { html, nothing } from "lit/html.js";
import type { GradedPick, Review } from "../../../../js/engine.ts";
import type { Session } from "../../session/session.ts";
import { at } from "../../state/board.ts";
import { colorOf, type Game, seatsOf } from "../../state/game.ts";
import type { Text } from "../../text/language.ts";
import { percent } from "../../text/names.ts";
import { planName } from "../../text/plan.ts";
import { pawn, type View } from "../parts.ts";
import { cornerLabel, fold, gradeView, meter, reveal } from "./label.ts";
import { pickDetail, pickGrade, roadGrade } from "./pick.ts";
import { planView } from "./plan.ts";

export function reviewSpeech(t: Text, game: Game, { winChances }: Review): string {
  const seats = seatsOf(game);
  const chances = (winChances ?? []).map((chance, seat) => `${seats[seat]} ${percent(t, chance)}`);
  return `${t.review.title}. ${t.review.chances}: ${chances.join(", ")}`;
}

export function reviewView(session: Session, game: Game, review: Review): View {
  const { t } = session;
  const whole = session.display === "advisor";
  const chances = review.winChances ?? [];
  const seats = chances.map((chance, index) => {
    const seat = at(seatsOf(game), index);
    const bar = html`${pawn(game, seat)}${meter(chance / Math.max(...chances), colorOf(game, seat))}
      <span class="chance">${percent(t, chance)}</span>`;
    const plan = at(review.plans, index);
    if (!whole) return html`<li class="row">${bar}</li>`;
    const title = [bar, planName(t, plan)] as const;
    return html`<li>${fold(session, seat, title, () => planView(session, game, plan))}</li>`;
  });
  const head = html`<h2>${t.review.title} <small>${t.review.chances}</small></h2>
    <ul class="seats" aria-label=${t.review.chances}>${seats}</ul>`;
  if (!whole) return head;
  const counted = game.criterion !== "best";
  return html`${head}<h3>${t.review.picks} <small>${t.review.tapPick}</small></h3>
    ${counted ? html`<p class="hint">${t.review.byChance(t.table.criteria[game.criterion])}</p>` : nothing}
    <ol aria-label=${t.review.picks}>${review.picks.map((pick) => pickRow(session, game, pick))}</ol>`;
}

/** It opens in place, so that nothing covers its grade. */
function pickRow(session: Session, game: Game, pick: GradedPick): View {
  const { t, ui } = session;
  const open = ui.reviewed === pick.corner;
  const toggle = (event: Event) => {
    session.show({ reviewed: open ? null : pick.corner, selected: null });
    if (!open) reveal(event);
  };
  const road = roadGrade(pick);
  const isWeak = road === "doubtful" || road === "mistake";
  const strayed = isWeak ? html`<small>${t.review.weakRoad}</small>` : nothing;
  const advised = html`<p class="hint">${t.review.advised(percent(t, pick.score))}</p>`;
  return html`<li class="pick"><button class="row repeating" aria-expanded=${open} @click=${toggle}>
      ${pawn(game, pick.player)}${cornerLabel(session, game.board, pick.corner)}
      <span class="score">${gradeView(t, pickGrade(pick))}${strayed}</span></button>
    ${open ? html`<div>${pick.best === pick.corner ? advised : nothing}${pickDetail(session, game, pick)}</div>` : nothing}</li>`;
}
