// A board small enough for a list or a message.

import { html, nothing, svg } from "lit/html.js";
import type { PartialBoard } from "../../../../js/engine.ts";
import { HEXAGON } from "../../art/island.ts";
import { INK, LAND, NIGHT } from "../../art/paint.ts";
import { cornerPoint, extent, hexPoint, translate } from "../../art/places.ts";
import { layoutFor } from "../../state/board.ts";
import type { View } from "../controls.ts";

/** No harbours are drawn, so this much of the sea is cut off. */
const SEA = 130;

interface Marks {
  readonly hexes?: readonly number[];
  readonly corners?: readonly number[];
}

export function smallBoard(known: Omit<PartialBoard, "slots">, marks: Marks): View {
  const layout = layoutFor(known);
  const { width, height } = extent(layout);
  const [wide, high] = [width - SEA, height - SEA];
  const place = (hex: number) => translate(hexPoint(layout, hex));
  const hexes = known.tiles.map(
    (
      tile,
      hex,
    ) => svg`<g transform=${place(hex)}><path d=${HEXAGON} fill=${LAND[tile ?? "unknown"]}/>
      <text y="32" font-size="92" fill=${INK}>${known.numbers[hex] ?? nothing}</text></g>`,
  );
  const outlines = marks.hexes?.map(
    (hex) => svg`<path class="marked" data-marked=${hex} d=${HEXAGON} transform=${place(hex)}/>`,
  );
  const dots = marks.corners?.map(
    (corner) => svg`<circle r="36" fill=${NIGHT} stroke="#fff" stroke-width="14"
      transform=${translate(cornerPoint(layout, corner))}/>`,
  );
  return html`<svg class="small-board" viewBox="${-wide / 2} ${-high / 2} ${wide} ${high}"
    aria-hidden="true">${hexes}${outlines}${dots}</svg>`;
}
