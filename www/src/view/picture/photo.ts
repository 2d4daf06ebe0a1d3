// The straightened picture with what was read laid over it, whole or in close-up. After a reload our
// own drawing stands in for the picture.

import { html, nothing, type SVGTemplateResult, svg } from "lit/html.js";
import { icon } from "../../art/icons.ts";
import { HEXAGON, harborSign } from "../../art/island.ts";
import { village } from "../../art/pieces.ts";
import {
  between,
  cornerPoint,
  extent,
  harborPoints,
  hexPoint,
  line,
  type Point,
  translate,
} from "../../art/places.ts";
import { type Checked, pickPlace } from "../../session/checking.ts";
import { frameOf } from "../../session/picture-reading.ts";
import type { Session } from "../../session/session.ts";
import { at, layoutFor } from "../../state/board.ts";
import { deduced } from "../../state/entry.ts";
import { isDoubted, type Piece, type Place } from "../../state/picture.ts";
import type { Text } from "../../text/language.ts";
import { type Spots, spotsView } from "../board/spots.ts";
import type { View } from "../controls.ts";
import { boardAsRead, labelOf, pieceName } from "./as-read.ts";

/** The height of a close-up that fills the board's place, where an edge is 100. */
const CLOSE_UP = 270;
/** The side of a small one. */
const THUMBNAILS = { hex: 180, harbor: 110, piece: 140 };
/** A hex's tag lies above its middle, where the real token is. */
const TAG_RISE = 57;

function backdrop(entry: Checked): SVGTemplateResult {
  const { photo } = entry.picture;
  const { width, height } = frameOf(layoutFor(entry));
  if (!photo) return boardAsRead(entry);
  return svg`<image href=${photo.straight} x=${-width / 2} y=${-height / 2} width=${width} height=${height}/>`;
}

/** The picture under `marks` and `buttons`: all of it, or a close-up around `middle`. */
function photoView(
  t: Text,
  entry: Checked,
  marks: unknown,
  buttons: unknown,
  middle?: Point,
): View {
  const layout = layoutFor(entry);
  const whole = extent(layout);
  const zoom = middle ? CLOSE_UP / whole.height : 1;
  const [width, height] = [whole.width * zoom, whole.height * zoom];
  const frame = frameOf(layout);
  const inside = (place: number, room: number) => Math.max(-room / 2, Math.min(room / 2, place));
  const x = inside(middle?.x ?? 0, frame.width - width);
  const y = inside(middle?.y ?? 0, frame.height - height);
  const { photo } = entry.picture;
  return html`<div class="sea checked ${photo ? "dim" : ""}" .style=${`--aspect:${width / height}`}><div class="chart">
    <svg class="photo" viewBox="${x - width / 2} ${y - height / 2} ${width} ${height}" role="img"
      aria-label=${photo ? t.picture.yours : t.picture.ours}>${backdrop(entry)}${marks}</svg>
    ${buttons}</div></div>`;
}

/** The middle of a place in the picture. A real harbour's sign may lie elsewhere than ours. */
export function pointOf(entry: Checked, { about, index }: Place): Point {
  const layout = layoutFor(entry);
  if (about !== "harbor") return (about === "hex" ? hexPoint : cornerPoint)(layout, index);
  const [x, y] = entry.picture.photo?.signs[index] ?? [];
  return x === undefined || y === undefined
    ? harborPoints(layout, index).sign
    : { x: x * 100, y: y * 100 };
}

/** Every hex, harbour and corner shows what was read there, and a tap corrects it. */
export function wholeView(session: Session, entry: Checked): View {
  const { t } = session;
  const layout = layoutFor(entry);
  const { picture } = entry;
  const slots = picture.harborsFound ? deduced(entry).implied.slots : [];
  const inshore = (edge: number, share: number) => {
    const { berth, sign } = harborPoints(layout, edge);
    return between(berth, sign, share);
  };
  const query = (place: Place, { x, y }: Point) =>
    isDoubted(picture, place)
      ? svg`<g class="query" transform=${translate({ x, y })}><circle r="23"/><text y="13">?</text></g>`
      : nothing;
  const beside = ({ x, y }: Point, right: number, down: number) => ({ x: x + right, y: y + down });

  const marks = [
    picture.photo && [
      slots.map(
        ({ edge, kind }) =>
          svg`<g transform="${translate(inshore(edge, 0.35))}scale(.6)">${harborSign(kind)}</g>`,
      ),
      picture.pieces.map((piece) => ringView(entry, piece)),
      layout.hexes.map((_, hex) => tagView(entry, hex)),
    ],
    layout.hexes.map((_, index) =>
      query({ about: "hex", index }, beside(hexPoint(layout, index), 52, 22)),
    ),
    slots.map(({ edge: index }) =>
      query(
        { about: "harbor", index },
        between(inshore(index, 1), harborPoints(layout, index).a, 0.6),
      ),
    ),
    picture.pieces.map(({ corner: index }) =>
      query({ about: "piece", index }, beside(cornerPoint(layout, index), 40, -34)),
    ),
  ];

  const buttons = (
    kind: Spots["kind"],
    label: string,
    places: Place[],
    point: (index: number) => Point,
  ) =>
    spotsView(layout, {
      kind,
      label,
      spots: places.map((place) => ({
        point: point(place.index),
        label: labelOf(t, entry, place),
      })),
      home: 0,
      tap: (index) => pickPlace(session, entry, at(places, index)),
    });
  const corners = layout.corners.map((_, index): Place => ({ about: "piece", index }));
  const hexes = layout.hexes.map((_, index): Place => ({ about: "hex", index }));
  const harbors = slots.map(({ edge }): Place => ({ about: "harbor", index: edge }));
  return photoView(t, entry, marks, [
    buttons("corner", t.board.corners, corners, (corner) => cornerPoint(layout, corner)),
    buttons("hex", t.entry.hexes, hexes, (hex) => beside(hexPoint(layout, hex), 0, -TAG_RISE / 4)),
    harbors.length > 0
      ? buttons("edge", t.entry.harbors, harbors, (edge) => inshore(edge, 0.75))
      : nothing,
  ]);
}

function tagView(entry: Checked, hex: number): SVGTemplateResult {
  const { tiles, numbers } = deduced(entry).implied;
  const [tile, number] = [tiles[hex], numbers[hex]];
  const doubted = isDoubted(entry.picture, { about: "hex", index: hex });
  return svg`<g transform=${translate(hexPoint(layoutFor(entry), hex))}>
    ${doubted ? svg`<path class="doubt" d=${HEXAGON}/>` : nothing}
    <g class="tag ${doubted ? "doubted" : ""}" transform="translate(0 ${-TAG_RISE})scale(.9)">
      <rect x=${number ? -58 : -29} y="-29" width=${number ? 116 : 58} height="58" rx="29"/>
      <g transform="translate(${number ? -29 : 0})scale(.46)">${tile ? icon(tile) : nothing}</g>
      <text x="24" y="15">${number}</text></g></g>`;
}

function ringView(entry: Checked, { corner, color }: Piece): SVGTemplateResult {
  return svg`<g class="seen ${color}" transform=${translate(cornerPoint(layoutFor(entry), corner))}>
    <circle r="42"/><circle r="42"/></g>`;
}

export function closeUpView(t: Text, entry: Checked, place: Place): View {
  const middle = pointOf(entry, place);
  const shore = () => {
    const { a, b } = harborPoints(layoutFor(entry), place.index);
    return svg`<path class="asked" d=${line(a, b)}/>`;
  };
  const outlines = {
    hex: () => svg`<path class="asked" d=${HEXAGON} transform="${translate(middle)}scale(1.14)"/>`,
    harbor: shore,
    piece: () => svg`<circle class="asked" r="50" transform=${translate(middle)}/>`,
  };
  return photoView(t, entry, outlines[place.about](), nothing, middle);
}

export function thumbnailView(entry: Checked, place: Place): View {
  const { x, y } = pointOf(entry, place);
  const side = THUMBNAILS[place.about];
  return html`<svg class="thumbnail" viewBox="${x - side / 2} ${y - side / 2} ${side} ${side}"
    aria-hidden="true">${backdrop(entry)}</svg>`;
}

/** Pieces that have their turn are numbered, and those that could be next are buttons. */
export function orderView(
  t: Text,
  entry: Checked,
  ordered: readonly Piece[],
  open: readonly Piece[],
  choose: (piece: Piece) => void,
): View {
  const layout = layoutFor(entry);
  const point = ({ corner }: Piece) => cornerPoint(layout, corner);
  const numbered = ordered.map(
    (piece, turn) =>
      svg`<g transform=${translate(point(piece))}>${village(String(turn + 1), piece.color, piece.city)}</g>`,
  );
  const buttons = spotsView(layout, {
    kind: "corner",
    label: t.board.corners,
    spots: open.map((piece) => ({ point: point(piece), label: pieceName(t, entry, piece) })),
    home: 0,
    tap: (index) => choose(at(open, index)),
  });
  return photoView(t, entry, [numbered, open.map((piece) => ringView(entry, piece))], buttons);
}
