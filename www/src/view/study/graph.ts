// Each seat's chance to win over the draft. A column is one pick, and a tap on it goes there.

import { html, nothing, svg } from "lit/html.js";
import { survey } from "../../../../js/engine.ts";
import { letterOn, PIECES } from "../../art/paint.ts";
import { line, translate } from "../../art/places.ts";
import { chancesByTurn, reportsOf } from "../../session/questions.ts";
import type { Session } from "../../session/session.ts";
import { goToTurn } from "../../session/study.ts";
import { at } from "../../state/board.ts";
import { colorOf, seatsOf } from "../../state/game.ts";
import { percent, seatName } from "../../text/names.ts";
import type { View } from "../controls.ts";
import { FAULT_SIGNS } from "../panel/label.ts";

/** The picture's size, and the edges of the plot within it. */
const FRAME = { width: 360, height: 124, left: 32, right: 340, top: 8, bottom: 106 };
/** The scale begins and ends on a multiple of this chance. */
const SCALE_STEP = 0.05;
const LETTER_HEIGHT = 11;

export function graphView(session: Session): View {
  const { t, game, ui } = session;
  const { width, height, left, right, top, bottom } = FRAME;
  const { order } = survey(game.board);
  const seats = seatsOf(game);
  const points = chancesByTurn(session);
  const reports = reportsOf(session);

  const even = 1 / seats.length;
  const all = [...points.flat(), even - SCALE_STEP, even + SCALE_STEP];
  const least = Math.floor(Math.min(...all) / SCALE_STEP) * SCALE_STEP;
  const most = Math.ceil(Math.max(...all) / SCALE_STEP) * SCALE_STEP;
  const x = (turn: number) => left + ((right - left) * turn) / order.length;
  const y = (chance: number) => bottom - ((bottom - top) * (chance - least)) / (most - least);

  const columns = order.map((_, turn) => {
    const go = () => turn < reports.length && goToTurn(session, turn);
    return svg`<g class="column ${turn === ui.study?.turn ? "current" : ""}" @click=${go}>
      <rect x=${x(turn)} width=${x(1) - left} height=${height} rx="4"/>
      <text x=${x(turn + 0.5)} y=${height - 4}>${turn + 1}</text></g>`;
  });
  const levels = [least, even, most].map(
    (chance) => svg`<path class="level" d="M${left} ${y(chance)}H${right}"/>
      <text class="scale" x=${left - 4} y=${y(chance) + 3}>${t.percent(Math.round(chance * 100))}</text>`,
  );
  const last = points.at(-1) ?? [];
  const letterPlaces = spreadOut(last.map(y), LETTER_HEIGHT, bottom);
  const curves = last.map((_, index) => {
    const seat = at(seats, index);
    const path = line(...points.map((each, turn) => ({ x: x(turn), y: y(at(each, index)) })));
    return svg`<path class="casing" d=${path}/><path class="curve" d=${path} stroke=${PIECES[colorOf(game, seat)]}/>
      <text class="seat" x=${x(points.length - 1) + 13} y=${at(letterPlaces, index) + 4}>${seat}</text>`;
  });
  const faults = reports.map((report, turn) => {
    const after = report && points[turn + 1]?.[seats.indexOf(report.pick.player)];
    const sign = report && FAULT_SIGNS[report.grade];
    if (!report || !sign || after === undefined) return nothing;
    const color = colorOf(game, report.pick.player);
    return svg`<g class="fault" transform=${translate({ x: x(turn + 1), y: y(after) })}>
      <circle r="6" fill=${PIECES[color]}/><text y="3" fill=${letterOn(color)}>${sign}</text></g>`;
  });

  const said = last.map((_, index) => {
    const figures = points.map((each) => percent(t, at(each, index)));
    return `${seatName(t, game, at(seats, index))}${t.colon} ${figures.join(", ")}`;
  });
  return html`<div class="graph"><h3>${t.review.graph}</h3><svg viewBox="0 0 ${width} ${height}" role="img"
    aria-label=${said.join(". ") || t.review.grading}>${columns}<g class="plot">${levels}${curves}${faults}</g></svg></div>`;
}

/** Moves labels apart, in their order, until each is `gap` from the next and none is past `end`. */
function spreadOut(places: readonly number[], gap: number, end: number): number[] {
  const order = [...places.keys()].sort((a, b) => at(places, a) - at(places, b));
  const spread = [...places];
  let previous = Number.NEGATIVE_INFINITY;
  order.forEach((index, rank) => {
    const latest = end - gap * (order.length - 1 - rank);
    previous = Math.min(Math.max(at(places, index), previous + gap), latest);
    spread[index] = previous;
  });
  return spread;
}
