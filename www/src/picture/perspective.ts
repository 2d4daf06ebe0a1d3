// Maps between a flat board and a picture of it: three rows of three numbers.

export type Point = readonly [number, number];
type Map = readonly [number, number, number, number, number, number, number, number, number];

/** Not a number for a point beyond the horizon. */
export function project(map: readonly number[], x: number, y: number): Point {
  const [a, b, c, d, e, f, g, h, i] = map as Map;
  const depth = g * x + h * y + i;
  const scale = depth * i > 0 ? 1 / depth : Number.NaN;
  return [(a * x + b * y + c) * scale, (d * x + e * y + f) * scale];
}

/** Takes the corners of the unit square, in reading order, to these four points. */
export function fromSquare(points: readonly Point[]): Map {
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = points as [Point, Point, Point, Point];
  const [sumX, sumY] = [x0 - x1 - x2 + x3, y0 - y1 - y2 + y3];
  const area = (x1 - x3) * (y2 - y3) - (x2 - x3) * (y1 - y3);
  const g = (sumX * (y2 - y3) - (x2 - x3) * sumY) / area;
  const h = ((x1 - x3) * sumY - sumX * (y1 - y3)) / area;
  return [x1 - x0 + g * x1, x2 - x0 + h * x2, x0, y1 - y0 + g * y1, y2 - y0 + h * y2, y0, g, h, 1];
}
