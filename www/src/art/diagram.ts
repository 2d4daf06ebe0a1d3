// An author's highlights, arrows and labels.

import { nothing, type SVGTemplateResult, svg } from "lit/html.js";
import type { Layout } from "../state/board.ts";
import type { Diagram, Mark } from "../state/diagram.ts";
import { HEXAGON } from "./island.ts";
import { rimmed } from "./pieces.ts";
import {
  arrowhead,
  between,
  cornerPoint,
  distance,
  extent,
  hexPoint,
  line,
  translate,
} from "./places.ts";

/** Unlike any terrain, piece or sign of the engine's. */
const PEN = "#b0126b";
const LABEL_SIZE = 32;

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
  const busy = (corner: number) =>
    covered.includes(corner) || marks.some((mark) => mark.corner === corner);
  const pointing = arrows.map(([from, to]) => {
    const [a, b] = [cornerPoint(layout, from), cornerPoint(layout, to)];
    const short = (corner: number) => (busy(corner) ? 36 : 8) / distance(a, b);
    const [tail, tip] = [between(a, b, short(from)), between(b, a, short(to))];
    return svg`<g class="arrow">${rimmed(line(tail, tip) + arrowhead(tail, tip, 17), PEN, 11)}</g>`;
  });
  const labels = marks.map((mark) => markAt(layout, mark, covered.includes(mark.corner)));
  return svg`${lit}${pieces}${pointing}${labels}`;
}

/** About how wide a text is in bold type of this size. Nothing can measure it without a DOM. */
export function widthOf(text: string, size: number): number {
  const ems = (letter: string) =>
    /[\u2e80-\u{10ffff}MWmw@%]/u.test(letter) ? 1.05 : /[ ijlt.,:;!'’]/.test(letter) ? 0.38 : 0.68;
  return Math.round([...text].reduce((sum, letter) => sum + ems(letter), 0) * size);
}

/** A short label lies on its corner. A long one, or one that would hide a piece, goes above. */
function markAt(layout: Layout, { corner, label }: Mark, covered: boolean): SVGTemplateResult {
  const point = cornerPoint(layout, corner);
  const width = Math.max(54, widthOf(label, LABEL_SIZE) + 24);
  const ringed = covered || !label || width > 90;
  const radius = covered ? 46 : 20;
  const picture = extent(layout);
  const room = (picture.width - width) / 2 - 6;
  const x = Math.max(-room, Math.min(room, point.x)) - point.x;
  const lift = ringed ? radius + 26 : 0;
  const y = point.y - lift - 30 < -picture.height / 2 ? lift : -lift;
  const circle = `M${-radius} 0a${radius} ${radius} 0 1 0 0-.1z`;
  const plate = svg`<rect x=${x - width / 2} y=${y - 27} width=${width} height="54" rx="27"
    fill=${PEN} stroke="#fff" stroke-width="4"/>
    <text x=${x} y=${y + 11} font-size=${LABEL_SIZE} fill="#fff">${label}</text>`;
  return svg`<g class="mark" transform=${translate(point)}>
    ${ringed ? rimmed(circle, PEN, 9) : nothing}${label ? plate : nothing}</g>`;
}
