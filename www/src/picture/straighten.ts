// The picture as if taken from right above the board.

import type { Frame } from "./job.ts";
import { project } from "./perspective.ts";

/** Pixels to an edge: enough for one hex to fill a phone's screen. */
const EDGE = 130;
/** For whatever lay outside the picture. */
const GREY = 60;

/** `map` is from edges to the picture's pixels. */
export function straighten(
  picture: ImageData,
  map: readonly number[],
  frame: Frame,
): Promise<Blob> {
  const [width, height] = [frame.width, frame.height].map((side) =>
    Math.round((side * EDGE) / 100),
  ) as [number, number];
  const straight = new ImageData(width, height);
  const [from, to, row] = [picture.data, straight.data.fill(GREY), picture.width * 4];
  const between = (index: number, share: number) =>
    (from[index] ?? 0) * (1 - share) + (from[index + 4] ?? 0) * share;
  for (let pixel = 0; pixel < width * height; pixel++) {
    const across = ((pixel % width) - width / 2) / EDGE;
    const [x, y] = project(map, across, (Math.floor(pixel / width) - height / 2) / EDGE);
    to[pixel * 4 + 3] = 255;
    if (!(x >= 0 && y >= 0 && x < picture.width - 1 && y < picture.height - 1)) continue;
    const [left, top] = [Math.floor(x), Math.floor(y)];
    for (let channel = 0; channel < 3; channel++) {
      const index = top * row + left * 4 + channel;
      const [above, below] = [between(index, x - left), between(index + row, x - left)];
      to[pixel * 4 + channel] = above + (below - above) * (y - top);
    }
  }
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.putImageData(straight, 0, 0);
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.88 });
}
