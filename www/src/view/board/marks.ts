// What is drawn on the corners of the board in play.

import { nothing, type SVGTemplateResult, svg } from "lit/html.js";
import type { Advice } from "../../../../js/engine.ts";
import { badge, cornerNumber, ring, road, star, village } from "../../art/pieces.ts";
import { cornerPoint, translate } from "../../art/places.ts";
import { outlook, ranking } from "../../engine/ranking.ts";
import type { DraftFacts } from "../../session/draft.ts";
import type { Session } from "../../session/session.ts";
import { at, layoutOf, sizeOf } from "../../state/board.ts";
import { colorOf } from "../../state/game.ts";
import type { Text } from "../../text/language.ts";
import { growth, heat, leaders, type Mark, picksInView } from "./hints.ts";

/** The advice that the user may see just now. */
export function openAdvice(session: Session): Advice | undefined {
  const { ui, adviceHidden, isPuzzle, fresh } = session;
  const authorsOnly = isPuzzle && ui.diagram.answer.length > 0 && ui.diagram.adviceHidden;
  return adviceHidden || authorsOnly || ui.preparing || ui.moving !== null
    ? undefined
    : fresh?.advice;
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
  const authors = session.isPuzzle && ui.guess !== null ? ui.diagram.answer : [];
  const advice = authors.length ? undefined : openAdvice(session);
  const ranked = advice ? ranking(advice) : [];
  const picks = picksInView(session);
  // While a player waits, a best corner that will hardly last is not worth their eye.
  const [top] = ranked;
  const worthy =
    top &&
    (session.display !== "advisor" ||
      ui.heat ||
      outlook(advice as Advice, ranked, top) !== "unlikely");
  const starred = [...authors, ...picks.map(({ best }) => best), ...(worthy ? [top.corner] : [])];

  // One mark to a corner. A later one replaces an earlier.
  const marks = new Map<number, SVGTemplateResult>([
    ...growth(session, advice).map((corner): Mark => [corner, badge("grow", "+")]),
    ...(ui.heat ? heat(draft, advice, ranked) : advice ? leaders(session, advice) : []),
    ...starred.map((corner): Mark => [corner, star()]),
  ]);
  if (typeof ui.guess === "number" && draft.next && !starred.includes(ui.guess)) {
    marks.set(ui.guess, village(draft.next, colorOf(game, draft.next)));
  }
  for (const corner of game.board.villages) {
    const seat = draft.ownerOf(corner);
    const house = village(seat, colorOf(game, seat));
    const behind = starred.includes(corner)
      ? svg`<g transform="translate(28 -28)scale(.6)">${star()}</g>`
      : nothing;
    marks.set(corner, svg`<g class=${corner === ui.moving ? "lifted" : ""}>${house}</g>${behind}`);
  }

  const canBuild = session.display !== "diagram" && (draft.next !== null || ui.moving !== null);
  const ringed = [ui.selected, ui.moving, ui.reviewed];
  const cornerView = (blocker: number | null, corner: number) => {
    const mark = marks.get(corner);
    const dot = canBuild && blocker === null ? svg`<circle class="free" r="9"/>` : nothing;
    return svg`<g data-at=${corner} transform=${translate(point(corner))}>
      ${ringed.includes(corner) ? ring() : nothing}${mark ?? dot}
      ${ui.numbered ? cornerNumber(corner, mark ? 40 : 0) : nothing}</g>`;
  };
  const pointed =
    ranked.find((choice) => choice.corner === ui.selected) ??
    (advice?.waitingFor === 0 || session.display === "diagram" ? ranked[0] : undefined);
  const betterRoads = picks.flatMap(({ corner, bestRoad, roadLoss }) =>
    bestRoad !== null && roadLoss ? [{ corner, road: bestRoad }] : [],
  );
  const arrows = [...(pointed ? [pointed] : []), ...betterRoads];
  return svg`${draft.blockedBy.map(cornerView)}
    ${arrows.map((arrow) => road(point(arrow.corner), point(arrow.road)))}`;
}
