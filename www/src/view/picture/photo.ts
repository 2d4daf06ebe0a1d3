// The straightened picture with what was read laid over it, whole or in close-up.

import { html, nothing, type SVGTemplateResult, svg } from "lit/html.js";
import { icon } from "../../art/icons.ts";
import { HEXAGON, harborSign } from "../../art/island.ts";
import { village } from "../../art/pieces.ts";
import type { Point } from "../../art/places.ts";
import {
  between,
  cornerPoint,
  extent,
  harborPoints,
  hexPoint,
  translate,
} from "../../art/places.ts";
import { type Checked, hasHarbors } from "../../session/checking.ts";
import { amendEntry } from "../../session/entry.ts";
import { frameOf } from "../../session/reading.ts";
import type { Session } from "../../session/session.ts";
import { at, layoutFor } from "../../state/board.ts";
import { deduced } from "../../state/entry.ts";
import type { Piece } from "../../state/picture.ts";
import { hexName } from "../../text/names.ts";
import { hexPlace } from "../../text/places.ts";
import type { Spots } from "../board/spots.ts";
import { spotsView } from "../board/spots.ts";
import type { View } from "../controls.ts";

/** A little more than a hex. */
const CLOSE_UP = 270;

/** The picture under `marks`: all of it, or a close-up around `middle`. */
function seaView(
  session: Session,
  entry: Checked,
  marks: unknown,
  spots: Spots | null,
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
  return html`<div class="sea dim" .style=${`--aspect:${width / height}`}><div class="chart">
    <svg class="photo" viewBox="${x - width / 2} ${y - height / 2} ${width} ${height}" role="img"
      aria-label=${session.t.picture.yours}>
      <image href=${entry.picture.straight} x=${-frame.width / 2} y=${-frame.height / 2}
        width=${frame.width} height=${frame.height}/>${marks}</svg>
    ${spots ? spotsView(layout, spots) : nothing}</div></div>`;
}

/** Each hex wears what was read on it, clear of the middle, where its real token lies. */
export function wholeView(session: Session, entry: Checked): View {
  const { t } = session;
  const layout = layoutFor(entry);
  const { tiles, numbers, slots } = deduced(entry).implied;
  const { doubts, pieces } = entry.picture;
  const isDoubted = (hex: number) => doubts.some((doubt) => doubt.hex === hex);
  const tags = tiles.map((tile, hex) => {
    const number = numbers[hex];
    return svg`<g transform=${translate(hexPoint(layout, hex))}>
      ${isDoubted(hex) ? svg`<path class="doubt" d=${HEXAGON}/>` : nothing}
      <g class="tag ${isDoubted(hex) ? "doubted" : ""}" transform="translate(0 -57)scale(.9)">
        <rect x=${number ? -58 : -29} y="-29" width=${number ? 116 : 58} height="58" rx="29"/>
        <g transform="translate(${number ? -29 : 0})scale(.46)">${tile ? icon(tile) : nothing}</g>
        <text x="24" y="15">${number}</text></g>
      ${isDoubted(hex) ? svg`<g class="query" transform="translate(60 22)"><circle r="25"/><text y="14">?</text></g>` : nothing}</g>`;
  });
  const harbors = (hasHarbors(entry.picture) ? slots : []).map(({ edge, kind }) => {
    const { berth, sign } = harborPoints(layout, edge);
    const offshore = translate(between(berth, sign, 0.35));
    return kind ? svg`<g transform="${offshore}scale(.6)">${harborSign(kind)}</g>` : nothing;
  });
  const spots = tiles.map((tile, hex) => {
    const name = tile ? hexName(t, tile, numbers[hex]) : t.entry.empty;
    return {
      point: hexPoint(layout, hex),
      label: `${hexPlace(t, layout, hex)}: ${name}${isDoubted(hex) ? `, ${t.picture.unsure}` : ""}`,
    };
  });
  const tap = (picked: number) => amendEntry(session, { ...entry, picked });
  const marks = [harbors, pieces.map((piece) => ringView(entry, piece)), tags];
  return seaView(session, entry, marks, { kind: "hex", label: t.entry.hexes, spots, home: 0, tap });
}

function ringView(entry: Checked, { corner, color }: Piece): SVGTemplateResult {
  return svg`<g class="seen ${color}" transform=${translate(cornerPoint(layoutFor(entry), corner))}>
    <circle r="42"/><circle r="42"/></g>`;
}

export function hexView(session: Session, entry: Checked, hex: number): View {
  const middle = hexPoint(layoutFor(entry), hex);
  const outline = svg`<path class="asked" d=${HEXAGON} transform="${translate(middle)}scale(1.14)"/>`;
  return seaView(session, entry, outline, null, middle);
}

export function harborView(session: Session, entry: Checked, edge: number): View {
  const { a, b, sign } = harborPoints(layoutFor(entry), edge);
  const [x, y] = entry.picture.signs[edge]?.map((edges) => edges * 100) ?? [];
  const shore = svg`<path class="asked" d="M${a.x} ${a.y} ${b.x} ${b.y}"/>`;
  return seaView(session, entry, shore, null, { x: x ?? sign.x, y: y ?? sign.y });
}

/** Those that have their turn are numbered, and those that could be next are buttons. */
export function piecesView(
  session: Session,
  entry: Checked,
  ordered: readonly Piece[],
  open: readonly Piece[],
  choose: ((piece: Piece) => void) | null,
): View {
  const layout = layoutFor(entry);
  const point = ({ corner }: Piece) => cornerPoint(layout, corner);
  const numbered = ordered.map(
    (piece, turn) =>
      svg`<g transform=${translate(point(piece))}>${village(String(turn + 1), piece.color)}</g>`,
  );
  return seaView(
    session,
    entry,
    [numbered, open.map((piece) => ringView(entry, piece))],
    choose && {
      kind: "corner",
      label: session.t.board.corners,
      spots: open.map((piece) => ({
        point: point(piece),
        label: pieceName(session, entry, piece),
      })),
      home: 0,
      tap: (index) => choose(at(open, index)),
    },
  );
}

/** Such as "Red 6-5-9". */
export function pieceName({ t }: Session, entry: Checked, { color, corner }: Piece): string {
  const { numbers } = deduced(entry).implied;
  const { hexes } = at(layoutFor(entry).corners, corner);
  return [t.colors[color], hexes.flatMap((hex) => numbers[hex] ?? []).join("-")].join(" ").trim();
}
