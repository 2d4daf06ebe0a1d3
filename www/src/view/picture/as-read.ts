// The board as it was read, in our own drawing and in words.

import { html, nothing, type SVGTemplateResult, svg } from "lit/html.js";
import { island } from "../../art/island.ts";
import { laidRoad, village } from "../../art/pieces.ts";
import { cornerPoint, extent, type Point, translate } from "../../art/places.ts";
import type { Checked } from "../../session/checking.ts";
import { at, layoutFor } from "../../state/board.ts";
import { deduced, onStep } from "../../state/entry.ts";
import { isDoubted, type Piece, type Place, pieceOn } from "../../state/picture.ts";
import { capital, type Text } from "../../text/language.ts";
import { harborName, hexName } from "../../text/names.ts";
import { hexPlace } from "../../text/places.ts";
import type { View } from "../controls.ts";
import { placeName } from "../entry/board.ts";

export function boardAsRead(entry: Checked): SVGTemplateResult {
  const layout = layoutFor(entry);
  const known = deduced(entry).implied;
  const point = (corner: number) => cornerPoint(layout, corner);
  const pieces = entry.picture.pieces.map(({ corner, road, color, city }) => {
    const laid = road === null ? nothing : laidRoad(point(corner), point(road), color);
    return svg`${laid}<g transform=${translate(point(corner))}>${village("", color, city)}</g>`;
  });
  return svg`${island(layout, entry.picture.harborsFound ? known : { ...known, slots: [] })}${pieces}`;
}

/** `marked` says where a close-up is from, so that the user can find the place on their table. */
export function asReadView(t: Text, entry: Checked, marked?: Point): View {
  const { width, height } = extent(layoutFor(entry));
  const ring =
    marked &&
    svg`<g class="here" transform=${translate(marked)}><circle r="84"/><circle r="84"/></g>`;
  return html`<svg class="as-read" viewBox="${-width / 2} ${-height / 2} ${width} ${height}" role="img"
    aria-label=${t.picture.ours}>${boardAsRead(entry)}${ring}</svg>`;
}

export function pieceIcon({ color, city }: Pick<Piece, "color" | "city">): View {
  return html`<svg class="pawn" viewBox="-50 -54 100 92" aria-hidden="true">${village("", color, city)}</svg>`;
}

/** Such as "6-5-9". */
function cornerNumbers(entry: Checked, corner: number): string {
  const { numbers } = deduced(entry).implied;
  return at(layoutFor(entry).corners, corner)
    .hexes.flatMap((hex) => numbers[hex] ?? [])
    .join("-");
}

/** Such as "Red 6-5-9". */
export function pieceName(t: Text, entry: Checked, { color, corner }: Piece): string {
  return `${t.colors[color]} ${cornerNumbers(entry, corner)}`.trim();
}

/** What was read at a place, such as "Ore 8". */
export function guessAt(t: Text, entry: Checked, { about, index }: Place): string {
  const { tiles, numbers, slots } = deduced(entry).implied;
  const kind = slots.find(({ edge }) => edge === index)?.kind;
  const [tile, piece] = [tiles[index], pieceOn(entry.picture, index)];
  const guesses = {
    hex: tile && hexName(t, tile, numbers[index]),
    harbor: kind && harborName(t, kind),
    piece: piece && t.colors[piece.color],
  };
  return capital(guesses[about] ?? t.entry.empty);
}

/** A place and what was read there, for whoever cannot see the picture. */
export function labelOf(t: Text, entry: Checked, place: Place): string {
  const { about, index } = place;
  const labels = {
    hex: () => `${hexPlace(t, layoutFor(entry), index)}${t.colon} ${guessAt(t, entry, place)}`,
    harbor: () => placeName(t, onStep(entry, "harbors"), index),
    piece: () =>
      `${t.picture.corner(cornerNumbers(entry, index))}${t.colon} ${guessAt(t, entry, place)}`,
  };
  return `${labels[about]()}${isDoubted(entry.picture, place) ? `, ${t.picture.unsure}` : ""}`;
}
