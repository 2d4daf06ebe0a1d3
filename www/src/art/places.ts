// Where things go in the picture of a board, in which an edge is 100 long.

import { at, type Layout } from "../state/board.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

const EDGE = 100;

function scaled({ x, y }: Point): Point {
  return { x: Math.round(x * EDGE), y: Math.round(y * EDGE) };
}

export function cornerPoint(layout: Layout, corner: number): Point {
  return scaled(at(layout.corners, corner));
}

export function hexPoint(layout: Layout, hex: number): Point {
  return scaled(at(layout.hexes, hex));
}

/**
 * The two corners of a coastal edge, the place of its harbour's sign, and its berth, where it is
 * tapped while bare. The berth is near the shore, or the two edges of a bay would share one.
 */
export function harborPoints(layout: Layout, edge: number) {
  const [from, to] = at(layout.coast, edge);
  const a = cornerPoint(layout, from);
  const b = cornerPoint(layout, to);
  const { x, y } = between(a, b, 0.5);
  const offshore = (far: number): Point => ({ x: x + (b.y - a.y) * far, y: y - (b.x - a.x) * far });
  return { a, b, sign: offshore(0.66), berth: offshore(0.06) };
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** The size of the picture, whose middle is the origin: the land, and sea for the harbours. */
export function extent({ corners }: Layout): { width: number; height: number } {
  const reach = (axis: "x" | "y") => Math.max(...corners.map((corner) => corner[axis])) * EDGE;
  return { width: 2 * Math.round(reach("x") + 109), height: 2 * (reach("y") + 77) };
}

export function translate({ x, y }: Point): string {
  return `translate(${x} ${y})`;
}

export function line(...points: Point[]): string {
  return `M${points.map(({ x, y }) => `${+x.toFixed(1)} ${+y.toFixed(1)}`).join(" ")}`;
}

/** The two barbs of an arrow from `tail` to `tip`, each `size` back and `size` to its side. */
export function arrowhead(tail: Point, tip: Point, size: number): string {
  const { x, y } = between(tip, tail, size / distance(tail, tip));
  const barb = (side: number) => ({ x: x + side * (tip.y - y), y: y - side * (tip.x - x) });
  return line(barb(1), tip, barb(-1));
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
