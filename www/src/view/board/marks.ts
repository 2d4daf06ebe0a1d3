// What is drawn on the corners of the board in play.

import { nothing, type SVGTemplateResult, svg } from "lit/html.js";
import type { Advice } from "../../../../js/engine.ts";
import { cornerNumber, ring, road, star, village } from "../../art/pieces.ts";
import { cornerPoint, translate } from "../../art/places.ts";
import { isTie, ranking, roadGrade } from "../../engine/ranking.ts";
import type { DraftFacts } from "../../session/draft.ts";
import { openAdvice, pickOnShow } from "../../session/questions.ts";
import type { Session } from "../../session/session.ts";
import { at, layoutFor } from "../../state/board.ts";
import { colorOf } from "../../state/game.ts";
import { seatName } from "../../text/names.ts";
import { adviceMarks, ghostMarks, growthMarks, heatMarks, type Mark } from "./hints.ts";

export function whyBlocked({ t, shown }: Session, draft: DraftFacts, corner: number) {
  const blocker = at(draft.blockedBy, corner);
  if (blocker === null) return null;
  const isCity = at(draft.cities, shown.board.villages.indexOf(blocker));
  const say = blocker === corner ? t.inspector.taken : t.inspector.tooClose;
  return say(seatName(t, shown, draft.ownerOf(blocker)), isCity);
}

/** A puzzle's answer by its author, once it may be seen. */
function authorsAnswer({ isPuzzle, ui }: Session): readonly number[] {
  return isPuzzle && ui.guess !== null ? ui.diagram.answer : [];
}

/** The advice, unless the board is busy with an author's answer or with a pick that comes next. */
function markedAdvice(session: Session): Advice | undefined {
  const { study, selected, heat } = session.ui;
  const pickFollows = study && study.turn < study.picks.length && selected === null && !heat;
  return authorsAnswer(session).length > 0 || pickFollows ? undefined : openAdvice(session);
}

export function marksView(session: Session, draft: DraftFacts): SVGTemplateResult {
  const { shown, ui } = session;
  const { villages } = shown.board;
  const point = (corner: number) => cornerPoint(layoutFor(shown.board), corner);
  const advice = markedAdvice(session);
  const ranked = advice ? ranking(advice) : [];
  const pick = pickOnShow(session);
  const starred = [...authorsAnswer(session), ...(pick ? [pick.best] : [])];

  // One mark to a corner. A later one replaces an earlier.
  const marks = new Map<number, SVGTemplateResult>([
    ...growthMarks(session, advice),
    ...(ui.heat ? heatMarks(draft, advice) : advice ? adviceMarks(session, advice) : []),
    ...starred.map((corner): Mark => [corner, star()]),
  ]);
  const guessed = ui.guess !== ranked[0]?.corner && !starred.includes(ui.guess as number);
  if (typeof ui.guess === "number" && draft.next && guessed) {
    const isCity = draft.cities[villages.length];
    marks.set(ui.guess, village(draft.next, colorOf(shown, draft.next), isCity));
  }
  const standing = villages.map((corner, turn): Mark => {
    const seat = draft.ownerOf(corner);
    const piece = village(seat, colorOf(shown, seat), draft.cities[turn]);
    return [corner, svg`<g class=${corner === ui.moving ? "lifted" : ""}>${piece}</g>`];
  });
  for (const [corner, piece] of [...standing, ...ghostMarks(session, draft)]) {
    const smallStar = svg`<g transform="translate(28 -28)scale(.6)">${star()}</g>`;
    marks.set(corner, svg`${piece}${starred.includes(corner) ? smallStar : nothing}`);
  }

  const canBuild = session.display !== "diagram" && (draft.next !== null || ui.moving !== null);
  const cornerView = (blocker: number | null, corner: number) => {
    const mark = marks.get(corner);
    const dot = canBuild && blocker === null ? svg`<circle class="free" r="9"/>` : nothing;
    return svg`<g data-at=${corner} transform=${translate(point(corner))}>
      ${corner === ui.selected || corner === ui.moving ? ring() : nothing}${mark ?? dot}
      ${ui.numbered ? cornerNumber(corner, mark ? 40 : 0) : nothing}</g>`;
  };

  const withRoad =
    ranked.find((choice) => choice.corner === ui.selected) ??
    (advice?.waitingFor === 0 || session.display === "diagram" ? ranked[0] : undefined);
  const arrows = [
    withRoad && road(point(withRoad.corner), point(withRoad.road)),
    pick?.bestRoad != null &&
      !isTie(roadGrade(pick)) &&
      road(point(pick.corner), point(pick.bestRoad)),
  ];
  const pointed =
    ui.pointed === null
      ? nothing
      : svg`<g class="pointed-at" data-corner-at=${ui.pointed} transform=${translate(point(ui.pointed))}>${ring()}</g>`;
  return svg`${draft.blockedBy.map(cornerView)}${arrows.filter(Boolean)}${pointed}`;
}
