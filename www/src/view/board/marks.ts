// What is drawn on the corners of the board in play.

import { nothing, type SVGTemplateResult, svg } from "lit/html.js";
import type { Advice, Choice, GradedPick, Seat } from "../../../../js/engine.ts";
import { NIGHT } from "../../art/paint.ts";
import { badge, cornerNumber, ring, road, star, village } from "../../art/pieces.ts";
import { cornerPoint, translate } from "../../art/places.ts";
import { likeliest, nearTies, shortlist } from "../../engine/grades.ts";
import { ranking } from "../../engine/insight.ts";
import type { DraftFacts } from "../../session/draft.ts";
import { stageOf } from "../../session/practice.ts";
import type { Session } from "../../session/session.ts";
import { at, layoutOf, sizeOf } from "../../state/board.ts";
import { colorOf, type Game } from "../../state/game.ts";
import type { Text } from "../../text/language.ts";

const HEAT_LEVELS = 5;

/** The advice that the user may see just now. */
export function openAdvice(session: Session): Advice | undefined {
  return session.secret || session.ui.moving !== null ? undefined : session.fresh?.advice;
}

export function whyBlocked(t: Text, { blockedBy, ownerOf }: DraftFacts, corner: number) {
  const blocker = at(blockedBy, corner);
  if (blocker === null) return null;
  return (blocker === corner ? t.inspector.taken : t.inspector.tooClose)(ownerOf(blocker));
}

export function marksView(session: Session, draft: DraftFacts): SVGTemplateResult {
  const { game, ui } = session;
  const layout = layoutOf(sizeOf(game.board.hexes));
  const point = (corner: number) => cornerPoint(layout, corner);
  const authors = session.puzzle && ui.guess !== null ? ui.diagram.answer : [];
  const advice = authors.length ? undefined : openAdvice(session);
  const ranked = advice ? ranking(advice) : [];
  const picks = picksInView(session);
  const starred = [...authors, ...picks.map(({ best }) => best)];

  // One mark to a corner. A later one replaces an earlier.
  const marks = new Map<number, SVGTemplateResult>([
    ...(ui.heat ? heat(draft, advice, ranked) : advice ? runnersUp(session, advice) : []),
    ...[...starred, ...ranked.slice(0, 1).map(({ corner }) => corner)].map(
      (corner) => [corner, star()] as const,
    ),
  ]);
  if (typeof ui.guess === "number" && draft.next) {
    if (ui.guess !== ranked[0]?.corner && !starred.includes(ui.guess)) {
      marks.set(ui.guess, village(draft.next, colorOf(game, draft.next)));
    }
  }
  for (const corner of game.board.villages) {
    const seat = draft.ownerOf(corner);
    const house = village(seat, colorOf(game, seat));
    const behind = starred.includes(corner)
      ? svg`<g transform="translate(28 -28)scale(.6)">${star()}</g>`
      : nothing;
    marks.set(corner, svg`<g class=${corner === ui.moving ? "lifted" : ""}>${house}</g>${behind}`);
  }

  const canBuild = ui.mode !== "diagram" && (draft.next !== null || ui.moving !== null);
  const ringed = [ui.selected, ui.moving, ui.reviewed];
  const cornerView = (blocker: number | null, corner: number) => {
    const mark = marks.get(corner);
    const dot = canBuild && blocker === null ? svg`<circle class="free" r="9"/>` : nothing;
    return svg`<g transform=${translate(point(corner))}>
      ${ringed.includes(corner) ? ring() : nothing}${mark ?? dot}
      ${ui.numbered ? cornerNumber(corner, mark ? 40 : 0) : nothing}</g>`;
  };
  const pointed =
    ranked.find((choice) => choice.corner === ui.selected) ??
    (advice?.waitingFor === 0 || ui.mode === "diagram" ? ranked[0] : undefined);
  const arrows = pointed ? [pointed] : [];
  return svg`${draft.blockedBy.map(cornerView)}
    ${arrows.map((arrow) => road(point(arrow.corner), point(arrow.road)))}`;
}

/**
 * The marks beside the star. A number is always a rank for the advised seat's next village, and a
 * ringed house is what that seat will probably get.
 */
function runnersUp({ game, ui }: Session, advice: Advice): [number, SVGTemplateResult][] {
  const ties = advice.waitingFor === 0 ? nearTies(advice) : [];
  if (ui.mode === "diagram") return ties.map(({ corner }) => [corner, badge("tie", "≈")]);
  if (ui.mode === "puzzle") return [];
  const list = ranking(advice);
  const marks = shortlist(list).map((choice): [number, SVGTemplateResult] => [
    choice.corner,
    badge(ties.includes(choice) ? "rank tied" : "rank", list.indexOf(choice) + 1),
  ]);
  if (advice.criterion !== "best") return marks;
  const second = advice.placed === 0 && ui.folds.some((open) => ["second", "plan"].includes(open));
  const likely = [
    advice.waitingFor !== 0 && likeliest(list),
    second && likeliest(advice.options.second),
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

/** The graded picks whose better corner and road are shown: of a verdict, or opened in the review. */
function picksInView(session: Session): readonly GradedPick[] {
  const { fresh, ui } = session;
  if (!fresh) return [];
  if (fresh.game.practice && stageOf(session, fresh) === "verdict") return fresh.verdicts;
  return fresh.review?.picks.filter(({ corner }) => corner === (ui.selected ?? ui.reviewed)) ?? [];
}

/** Each free corner's score, or its pips while there is no advice to show. */
function heat(draft: DraftFacts, advice: Advice | undefined, ranked: readonly Choice[]) {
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
