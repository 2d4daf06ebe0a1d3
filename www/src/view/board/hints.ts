// Which corners the advice, a plan, a line or a review points at, and with what mark.

import type { SVGTemplateResult } from "lit/html.js";
import type { Advice, Choice } from "../../../../js/engine.ts";
import { badge, ghost, likelyPiece, star } from "../../art/pieces.ts";
import { isNow, leadOf, nearTies, placesCity, ranking, shortlist } from "../../engine/ranking.ts";
import type { DraftFacts } from "../../session/draft.ts";
import type { Session } from "../../session/session.ts";
import { at } from "../../state/board.ts";
import { colorOf } from "../../state/game.ts";

export type Mark = readonly [corner: number, drawing: SVGTemplateResult];

/** How much of the second list a fixed criterion shows at once. */
export const COUNTED_SECONDS = 5;
const HEAT_LEVELS = 5;

/** The list whose corners wear their places as numbers. The board numbers one list at a time. */
export function numberedCorners({ ui }: Session, advice: Advice): readonly Choice[] {
  const list = ranking(advice);
  const { second } = advice.options;
  const opened = ui.folds.findLast((name) => name === "others" || name === "second");
  if (advice.criterion !== "best") {
    const firsts = advice.placed === 0 && opened === "others";
    return firsts ? shortlist(advice, list) : second.slice(0, COUNTED_SECONDS);
  }
  if (opened === "second" && advice.placed === 0) return shortlist(advice, second);
  return isNow(advice, list) || ui.folds.includes("others") ? shortlist(advice, list) : [];
}

/** The star and the numbers. While the seat waits, one ghost on the corner that it will probably get. */
export function adviceMarks(session: Session, advice: Advice): Mark[] {
  const { shown, ui, display } = session;
  const list = ranking(advice);
  const [top] = list;
  if (!top) return [];
  const starred: Mark = [top.corner, star()];
  const ties = isNow(advice, list) ? nearTies(advice) : [];
  if (display === "diagram") {
    return [...ties.map(({ corner }): Mark => [corner, badge("tie", "≈")]), starred];
  }
  if (session.isPuzzle) return [starred];

  const numbers = numberedCorners(session, advice).map(
    (choice, place): Mark => [
      choice.corner,
      badge(ties.includes(choice) ? "rank tied" : "rank", place + 1),
    ],
  );
  if (advice.criterion !== "best") return [...numbers, starred];
  const likely = (of: readonly Choice[]): Mark[] => {
    const lead = leadOf(advice, of);
    const isCity = placesCity(shown.board, advice, of);
    return lead ? [[lead.corner, likelyPiece(colorOf(shown, advice.player), isCity)]] : [];
  };
  const withSecond = advice.placed === 0 && ui.folds.some((it) => it === "second" || it === "plan");
  return [
    ...numbers,
    ...(withSecond ? likely(advice.options.second) : []),
    ...(isNow(advice, list) ? [starred] : likely(list)),
  ];
}

/** The picks that are still to come: all of an expected line, and else the next one. */
export function ghostMarks({ ui, game }: Session, { order, cities }: DraftFacts): Mark[] {
  if (!ui.study) return [];
  const { kind, picks, turn: from } = ui.study;
  return picks.slice(from, kind === "expected" ? undefined : from + 1).map(({ corner }, index) => {
    const turn = from + index;
    return [corner, ghost(turn + 1, colorOf(game, at(order, turn)), cities[turn])];
  });
}

/** Where the plans that are open would grow. */
export function growthMarks(session: Session, advice: Advice | undefined): Mark[] {
  const { fresh, ui } = session;
  if (session.display !== "advisor" || session.isPuzzle) return [];
  const own = advice && (advice.placed === 2 || ui.folds.includes("plan")) ? [advice.plan] : [];
  const plans = fresh?.outcome?.plans.filter(({ player }) => ui.folds.includes(player)) ?? own;
  return plans.flatMap(({ grow }) => grow.map(({ corner }): Mark => [corner, badge("grow", "+")]));
}

/** Each free corner's score, or its pips while there is no advice to show. */
export function heatMarks(draft: DraftFacts, advice: Advice | undefined): Mark[] {
  const ranked = advice ? ranking(advice) : [];
  const scale = advice?.criterion === "best" ? 100 : 1;
  const values = ranked.length
    ? ranked.map(({ corner, score }) => ({ corner, value: score * scale }))
    : draft.cornerPips.flatMap((value, corner) =>
        draft.blockedBy[corner] === null ? [{ corner, value }] : [],
      );
  const sorted = values.map(({ value }) => value).sort((a, b) => a - b);
  const [least, most] = [at(sorted, 0), at(sorted, sorted.length - 1)];
  const marks = values.map(({ corner, value }): Mark => {
    const level = Math.round(((value - least) / (most - least || 1)) * (HEAT_LEVELS - 1));
    return [corner, badge(`heat${level}`, Math.round(value), 22 + 3 * level)];
  });
  return [...marks, ...ranked.slice(0, 1).map(({ corner }): Mark => [corner, star()])];
}
