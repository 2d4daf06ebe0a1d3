// The board as it was read, in our own drawing.

import { html, nothing, svg } from "lit/html.js";
import type { Point } from "../art/places.ts";
import type { Session } from "../session/session.ts";
import type { View } from "../view/parts.ts";
import { page } from "./lent.ts";
import { type Checked, hasHarbors } from "./questions.ts";

/** `marked` says where a close-up is from, so that the user can find the place on their table. */
export function oursView({ t }: Session, entry: Checked, marked?: Point): View {
  const layout = page.layoutFor(entry);
  const { width, height } = page.extent(layout);
  const known = page.deduced(entry).implied;
  const point = (corner: number) => page.cornerPoint(layout, corner);
  const pieces = entry.picture.pieces.map(({ corner, road, color }) => {
    const laid = road === null ? nothing : page.laidRoad(point(corner), point(road), color);
    return svg`${laid}<g transform=${page.translate(point(corner))}>${page.village("", color)}</g>`;
  });
  const ring =
    marked &&
    svg`<g class="here" transform=${page.translate(marked)}><circle r="84"/><circle r="84"/></g>`;
  return html`<svg class="ours" viewBox="${-width / 2} ${-height / 2} ${width} ${height}" role="img"
    aria-label=${t.picture.ours}>
    ${page.island(layout, hasHarbors(entry.picture) ? known : { ...known, slots: [] })}${pieces}${ring}</svg>`;
}
