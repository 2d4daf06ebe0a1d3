// Finding room for an author's words on the board.

import type { Layout } from "../state/board.ts";
import { extent, hexPoint, type Point } from "./places.ts";

/** Around its middle. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export const LABEL = { size: 32, height: 54, widestOnCorner: 90 };

export function square(middle: Point, side: number): Box {
  return { ...middle, width: side, height: side };
}

/** About how wide a text is in bold type of this size. Nothing can measure it without a DOM. */
export function widthOf(text: string, size: number): number {
  const ems = (letter: string) => {
    if (/[\u2e80-\u{10ffff}MWmw@%]/u.test(letter)) return 1.11;
    return /[ ijlt.,:;!'’]/.test(letter) ? 0.4 : /\p{Lu}/u.test(letter) ? 0.8 : 0.66;
  };
  return Math.round([...text].reduce((sum, letter) => sum + ems(letter), 0) * size);
}

/** What a label should not hide. An arrow is a row of small boxes. */
export interface Obstacles {
  readonly pieces: readonly Box[];
  readonly arrows: readonly Box[];
}

/** How much more an arrow's area counts than any other. */
const ARROW_WEIGHT = 50;

/**
 * A short label lies on its corner, unless a piece does or it would hide an arrow. Any other goes
 * beside a ring of `radius`, on the side where it hides the least, number tokens included.
 */
export function placeLabel(
  layout: Layout,
  corner: Point,
  label: string,
  radius: number,
  { pieces, arrows }: Obstacles,
): Box {
  const { height } = LABEL;
  const width = Math.max(height, widthOf(label, LABEL.size) + 24);
  const hidden = (box: Box, things: readonly Box[]) =>
    things.reduce((sum, thing) => sum + overlap(box, thing), 0);
  const onCorner = { ...corner, width, height };
  const isShort = width <= LABEL.widestOnCorner && radius < height / 2;
  if (isShort && hidden(onCorner, arrows) === 0) return onCorner;
  const picture = extent(layout);
  const within = (value: number, room: number) => Math.max(-room / 2, Math.min(room / 2, value));
  const beside = (right: number, down: number): Box => ({
    x: within(corner.x + right * (radius + width / 2), picture.width - width - 8),
    y: within(corner.y + down * (radius + height / 2), picture.height - height - 8),
    width,
    height,
  });
  const tokens = layout.hexes.map((_, hex) => {
    const { x, y } = hexPoint(layout, hex);
    return square({ x, y: y + 28 }, 70);
  });
  const cost = (box: Box) =>
    hidden(box, [...tokens, ...pieces]) + ARROW_WEIGHT * hidden(box, arrows);
  const straight = [beside(0, -1), beside(0, 1), beside(1, 0), beside(-1, 0)];
  const slanted = [-0.6, 0.6].flatMap((down) => [beside(0.8, down), beside(-0.8, down)]);
  return [...straight, ...slanted].reduce((best, side) => (cost(side) < cost(best) ? side : best));
}

function overlap(a: Box, b: Box): number {
  const along = (gap: number, one: number, other: number) =>
    Math.max(0, Math.min(one, other, (one + other) / 2 - Math.abs(gap)));
  return along(a.x - b.x, a.width, b.width) * along(a.y - b.y, a.height, b.height);
}
