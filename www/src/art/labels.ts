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

/**
 * A short label lies on its corner, unless a piece does. Any other goes beside a ring of `radius`,
 * on the side where it hides the least of the number tokens and of what is `inTheWay`.
 */
export function placeLabel(
  layout: Layout,
  corner: Point,
  label: string,
  radius: number,
  inTheWay: readonly Box[],
): Box {
  const { height } = LABEL;
  const width = Math.max(height, widthOf(label, LABEL.size) + 24);
  if (width <= LABEL.widestOnCorner && radius < height / 2) return { ...corner, width, height };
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
  const hidden = (box: Box) =>
    [...tokens, ...inTheWay].reduce((sum, other) => sum + overlap(box, other), 0);
  const sides = [beside(0, -1), beside(0, 1), beside(1, 0), beside(-1, 0)];
  return sides.reduce((best, side) => (hidden(side) < hidden(best) ? side : best));
}

function overlap(a: Box, b: Box): number {
  const along = (gap: number, one: number, other: number) =>
    Math.max(0, Math.min(one, other, (one + other) / 2 - Math.abs(gap)));
  return along(a.x - b.x, a.width, b.width) * along(a.y - b.y, a.height, b.height);
}
