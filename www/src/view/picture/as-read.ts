// The board as it was read, in our own drawing.

import { html, nothing, svg } from "lit/html.js";
import { island } from "../../art/island.ts";
import { laidRoad, village } from "../../art/pieces.ts";
import type { Point } from "../../art/places.ts";
import { cornerPoint, extent, translate } from "../../art/places.ts";
import { type Checked, hasHarbors } from "../../session/checking.ts";
import type { Session } from "../../session/session.ts";
import { layoutFor } from "../../state/board.ts";
import { deduced } from "../../state/entry.ts";
import type { View } from "../controls.ts";

/** `marked` says where a close-up is from, so that the user can find the place on their table. */
export function oursView({ t }: Session, entry: Checked, marked?: Point): View {
  const layout = layoutFor(entry);
  const { width, height } = extent(layout);
  const known = deduced(entry).implied;
  const point = (corner: number) => cornerPoint(layout, corner);
  const pieces = entry.picture.pieces.map(({ corner, road, color }) => {
    const laid = road === null ? nothing : laidRoad(point(corner), point(road), color);
    return svg`${laid}<g transform=${translate(point(corner))}>${village("", color)}</g>`;
  });
  const ring =
    marked &&
    svg`<g class="here" transform=${translate(marked)}><circle r="84"/><circle r="84"/></g>`;
  return html`<svg class="ours" viewBox="${-width / 2} ${-height / 2} ${width} ${height}" role="img"
    aria-label=${t.picture.ours}>
    ${island(layout, hasHarbors(entry.picture) ? known : { ...known, slots: [] })}${pieces}${ring}</svg>`;
}
