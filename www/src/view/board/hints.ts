// Which corners the advice, a plan or a review points at, and with what mark.

import { type SVGTemplateResult, svg } from "lit/html.js";
import type { Advice, Choice, GradedPick, Seat } from "../../../../js/engine.ts";
import { NIGHT } from "../../art/paint.ts";
import { badge, village } from "../../art/pieces.ts";
import { likeliest, nearTies, ranking, shortlist } from "../../engine/ranking.ts";
import type { DraftFacts } from "../../session/draft.ts";
import { verdictOnShow } from "../../session/practice.ts";
import type { Session } from "../../session/session.ts";
import { at } from "../../state/board.ts";
import { colorOf, type Game } from "../../state/game.ts";

export type Mark = readonly [corner: number, drawing: SVGTemplateResult];

const HEAT_LEVELS = 5;

/**
 * The marks beside the star. A number is always a place in line for the advised seat's next village, and a
 * ringed house is what that seat will probably get.
 */
export function leaders({ game, ui, isPuzzle, display }: Session, advice: Advice): Mark[] {
  const ties = advice.waitingFor === 0 ? nearTies(advice) : [];
  if (display === "diagram") return ties.map(({ corner }) => [corner, badge("tie", "≈")]);
  if (isPuzzle) return [];
  const list = ranking(advice);
  const marks = shortlist(advice, list).map((choice, place): Mark => {
    const kind = ties.includes(choice) ? "rank tied" : "rank";
    return [choice.corner, badge(kind, place + 1)];
  });
  if (advice.criterion !== "best") return marks;
  const second = advice.placed === 0 && ui.folds.some((open) => ["second", "plan"].includes(open));
  const likely = [
    advice.waitingFor !== 0 && likeliest(advice, list),
    second && likeliest(advice, advice.options.second),
  ];
  const house = likelyHouse(game, advice.player);
  for (const choice of likely) if (choice) marks.push([choice.corner, house]);
  return marks;
}

/** Pale and dashed, so that it is not taken for a village that stands. */
export function likelyHouse(game: Game, seat: Seat): SVGTemplateResult {
  return svg`<g class="likely" stroke-dasharray="7 8" opacity=".9">
    <circle r="40" fill="#fff" stroke=${NIGHT} stroke-width="5"/>
    <g transform="translate(0 3)scale(.72)" opacity=".7" stroke-dasharray="none">${village(seat, colorOf(game, seat))}</g></g>`;
}

/** Where the plans that are open would grow. */
export function growth(
  { fresh, ui, isPuzzle, display }: Session,
  advice: Advice | undefined,
): number[] {
  if (display !== "advisor" || isPuzzle) return [];
  const own = advice && (advice.placed === 2 || ui.folds.includes("plan")) ? [advice.plan] : [];
  const plans = fresh?.review?.plans.filter(({ player }) => ui.folds.includes(player)) ?? own;
  return plans.flatMap(({ grow }) => grow.map(({ corner }) => corner));
}

/** The graded picks whose better corner and road are shown: of a verdict, or opened in the review. */
export function picksInView(session: Session): readonly GradedPick[] {
  const { fresh, ui } = session;
  if (!fresh) return [];
  const verdict = verdictOnShow(session);
  if (verdict) return [verdict];
  return fresh.review?.picks.filter(({ corner }) => corner === (ui.selected ?? ui.reviewed)) ?? [];
}

/** Each free corner's score, or its pips while there is no advice to show. */
export function heat(draft: DraftFacts, advice: Advice | undefined, ranked: readonly Choice[]) {
  const scale = advice?.criterion === "best" ? 100 : 1;
  const values = ranked.length
    ? ranked.map(({ corner, score }) => ({ corner, value: score * scale }))
    : draft.cornerPips.flatMap((value, corner) =>
        draft.blockedBy[corner] === null ? [{ corner, value }] : [],
      );
  const sorted = values.map(({ value }) => value).sort((a, b) => a - b);
  const [least, most] = [at(sorted, 0), at(sorted, sorted.length - 1)];
  return values.map(({ corner, value }) => {
    const level = Math.round(((value - least) / (most - least || 1)) * (HEAT_LEVELS - 1));
    return [corner, badge(`heat${level}`, Math.round(value), 22 + 3 * level)] as const;
  });
}
