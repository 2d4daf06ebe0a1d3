// The rendered samples, which picture/train/samples.py makes, and ways to change them.
import { readFileSync } from "node:fs";
import jpeg from "jpeg-js";
import { geometry } from "../../dist/index.js";

const read = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url));

/** For each sample, what it shows and at which pixels. */
export const SHOWN = JSON.parse(read("shown.json"));

export const fileOf = (name) => read(`${name}.jpg`);

export function pixelsOf(name) {
  const { width, height, data } = jpeg.decode(fileOf(name), { useTArray: true });
  return { width, height, data };
}

export const blank = (width, height) => ({
  width,
  height,
  data: new Uint8ClampedArray(width * height * 4),
});

/** A picture whose pixel at x, y is the one of `picture` at `source(x, y)`, or else transparent. */
export function redrawn(picture, width, height, source) {
  const result = blank(width, height);
  const [from, to] = [picture, result].map(({ data }) => new Uint32Array(data.buffer));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [column, row] = source(x, y) ?? [-1, -1];
      if (column < 0 || row < 0 || column >= picture.width || row >= picture.height) continue;
      to[y * width + x] = from[Math.floor(row) * picture.width + Math.floor(column)];
    }
  }
  return result;
}

/** As a front camera shows it. */
export function mirrored(picture) {
  const { width, height } = picture;
  return redrawn(picture, width, height, (x, y) => [width - 1 - x, y]);
}

/** The sample's hexes in reading order, once its board is turned clockwise by `sixths`. */
export function hexesOf(name, sixths = 0) {
  const shown = SHOWN[name].hexes;
  const [cos, sin] = [Math.cos((sixths * Math.PI) / 3), Math.sin((sixths * Math.PI) / 3)];
  const { hexes } = geometry(shown.length);
  return hexes.map((to) => {
    const lands = ({ x, y }) =>
      Math.hypot(x * cos - y * sin - to.x, x * sin + y * cos - to.y) < 0.1;
    const [, , resource, number] = shown[hexes.findIndex(lands)];
    return number ? { resource, number } : { resource };
  });
}

/** Where a homography puts the point of the board that lies midway between `points`. */
export function pixelOf(homography, ...points) {
  const [x, y] = ["x", "y"].map(
    (key) => points.reduce((sum, it) => sum + it[key], 0) / points.length,
  );
  const row = (at) => homography[at] * x + homography[at + 1] * y + homography[at + 2];
  return [row(0) / row(6), row(3) / row(6)];
}
