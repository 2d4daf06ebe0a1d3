// What is drawn on the corners of the board in play.

import { nothing, type SVGTemplateResult, svg } from "lit/html.js";
import type { Advice, Choice } from "../../../../js/engine.ts";
import { badge, cornerNumber, ring, road, star, village } from "../../art/pieces.ts";
import { cornerPoint, translate } from "../../art/places.ts";
import { nearTies } from "../../engine/grades.ts";
import { ranking } from "../../engine/insight.ts";
import type { DraftFacts } from "../../session/draft.ts";
import type { Session } from "../../session/session.ts";
import { at, layoutOf, sizeOf } from "../../state/board.ts";
import { colorOf } from "../../state/game.ts";

const RANKS_SHOWN = 5;
const HEAT_LEVELS = 5;

/** The advice that the user may see just now. */
export function openAdvice(session: Session): Advice | undefined {
  return session.secret || session.ui.moving !== null ? undefined : session.fresh?.advice;
}

export function marksView(session: Session, draft: DraftFacts): SVGTemplateResult {
  const { game, ui } = session;
  const layout = layoutOf(sizeOf(game.board.hexes));
  const point = (corner: number) => cornerPoint(layout, corner);
  const advice = openAdvice(session);
  const ranked = advice ? ranking(advice) : [];
  const pointed = ranked.find((choice) => choice.corner === ui.selected) ?? ranked[0];

  // One mark to a corner. A later one replaces an earlier.
  const marks = new Map<number, SVGTemplateResult>();
  if (ui.heat) for (const [corner, mark] of heat(draft, advice, ranked)) marks.set(corner, mark);
  else if (advice) {
    const seconds = ui.mode === "advisor" ? advice.second.slice(0, RANKS_SHOWN) : [];
    for (const { corner } of nearTies(advice)) marks.set(corner, badge("tie", "≈"));
    for (const [index, corner] of seconds.entries()) {
      const tied = nearTies(advice).some((tie) => tie.corner === corner);
      marks.set(corner, badge(tied ? "rank tied" : "rank", index + 1));
    }
  }
  if (ranked[0]) marks.set(ranked[0].corner, star());
  const better = betterCorner(session);
  if (better !== undefined) marks.set(better, star());
  if (typeof ui.guess === "number" && draft.next && ui.guess !== ranked[0]?.corner) {
    marks.set(ui.guess, village(draft.next, colorOf(game, draft.next)));
  }
  for (const corner of game.board.villages) {
    const seat = draft.ownerOf(corner);
    const house = village(seat, colorOf(game, seat));
    const behind =
      corner === better ? svg`<g transform="translate(28 -28)scale(.6)">${star()}</g>` : nothing;
    marks.set(corner, svg`<g class=${corner === ui.moving ? "lifted" : ""}>${house}</g>${behind}`);
  }

  const canBuild = ui.mode !== "diagram" && (draft.next !== null || ui.moving !== null);
  const cornerView = (blocker: number | null, corner: number) => {
    const mark = marks.get(corner);
    const dot = canBuild && blocker === null ? svg`<circle class="free" r="9"/>` : nothing;
    return svg`<g transform=${translate(point(corner))}>
      ${corner === ui.selected || corner === ui.moving ? ring() : nothing}${mark ?? dot}
      ${ui.numbered ? cornerNumber(corner, mark ? 40 : 0) : nothing}</g>`;
  };
  return svg`${draft.blockedBy.map(cornerView)}
    ${pointed ? road(point(pointed.corner), point(pointed.road)) : nothing}`;
}

/** Where a graded pick should have gone: the inspected one of a review, or the last in practice. */
function betterCorner({ fresh, ui }: Session): number | undefined {
  const pick = fresh?.review?.picks.find(({ corner }) => corner === ui.selected);
  if (pick) return pick.best;
  return fresh?.verdict ? ranking(fresh.verdict.advice)[0]?.corner : undefined;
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
