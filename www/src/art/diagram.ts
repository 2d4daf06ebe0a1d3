// An author's highlights, arrows and labels.

import { nothing, type SVGTemplateResult, svg } from "lit/html.js";
import type { Layout } from "../state/board.ts";
import type { Diagram } from "../state/diagram.ts";
import { HEXAGON } from "./island.ts";
import { type Box, LABEL, placeLabel, square } from "./labels.ts";
import { rimmed } from "./pieces.ts";
import {
  arrowhead,
  between,
  cornerPoint,
  distance,
  hexPoint,
  line,
  type Point,
  translate,
} from "./places.ts";

/** Unlike any terrain, piece or sign of the engine's. */
const PEN = "#b0126b";

/** `pieces` go over the highlights and under the rest. `covered` corners have a piece on them. */
export function diagramOver(
  layout: Layout,
  { highlight, arrows, marks }: Diagram,
  pieces: SVGTemplateResult,
  covered: readonly number[],
): SVGTemplateResult {
  const lit = highlight.map(
    (hex) => svg`<g class="highlight" transform="${translate(hexPoint(layout, hex))}scale(1.03)">
      ${rimmed(HEXAGON, PEN, 10)}</g>`,
  );
  const point = (corner: number) => cornerPoint(layout, corner);
  const marked = marks.map(({ corner }) => corner);
  /** How far from a corner an arrow ends, so that it clears the piece, ring or letter there. */
  const gapAt = (corner: number) => (covered.includes(corner) || marked.includes(corner) ? 38 : 8);
  const shafts = arrows.map(([from, to]) => {
    const [a, b] = [point(from), point(to)];
    const length = distance(a, b);
    return { tail: between(a, b, gapAt(from) / length), tip: between(b, a, gapAt(to) / length) };
  });
  const pointing = shafts.map(
    ({ tail, tip }) =>
      svg`<g class="arrow">${rimmed(line(tail, tip) + arrowhead(tail, tip, 17), PEN, 11)}</g>`,
  );
  const inTheWay = [...covered, ...marked].map((corner) => square(point(corner), 64));
  const obstacles = {
    pieces: inTheWay,
    arrows: shafts.flatMap(({ tail, tip }) => boxesAlong(tail, tip)),
  };
  const labels = marks.map(({ corner, label }) => {
    const radius = covered.includes(corner) ? 46 : 20;
    const box = label ? placeLabel(layout, point(corner), label, radius, obstacles) : null;
    if (box) inTheWay.push(box);
    const ringed = !box || distance(box, point(corner)) > 0;
    const ring = svg`<g transform=${translate(point(corner))}>
      ${rimmed(`M${-radius} 0a${radius} ${radius} 0 1 0 0-.1z`, PEN, 9)}</g>`;
    return svg`<g class="mark">${ringed ? ring : nothing}${box ? plate(box, label) : nothing}</g>`;
  });
  return svg`${lit}${pieces}${pointing}${labels}`;
}

/** Small boxes that cover an arrow. */
function boxesAlong(tail: Point, tip: Point): Box[] {
  const count = Math.ceil(distance(tail, tip) / 12);
  return Array.from({ length: count }, (_, step) =>
    square(between(tail, tip, (step + 0.5) / count), 20),
  );
}

function plate({ x, y, width, height }: Box, label: string): SVGTemplateResult {
  return svg`<rect x=${x - width / 2} y=${y - height / 2} width=${width} height=${height}
    rx=${height / 2} fill=${PEN} stroke="#fff" stroke-width="4"/>
    <text x=${x} y=${y + 11} font-size=${LABEL.size} fill="#fff">${label}</text>`;
}
