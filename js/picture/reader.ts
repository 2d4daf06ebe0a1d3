// The reader with all that the page needs of it. Its WebAssembly starts on first use.

import packed from "../../dist/picture-wasm/packed.js";
import * as core from "../../dist/picture-wasm/picture.js";
import type { HarborKind } from "../index.ts";
import type { PictureFile, PictureReading, Pixels } from "../picture.ts";
import { unpack } from "../unpack.ts";
import { pixelsOf } from "./pixels.ts";
import { problem } from "./problem.ts";

export type { Piece, Pixels } from "../picture.ts";
export { decode } from "./pixels.ts";

type Point = readonly [x: number, y: number];

/** Where a person says that the board lies. */
export interface Pins {
  readonly size: 19 | 30;
  /** Pixels near the centres of the top left, top right, bottom left and bottom right hex. */
  readonly points: readonly Point[];
}

export interface HarborPlace {
  corners: [number, number];
  /** Null if it is unsure. */
  kind: HarborKind | null;
  /** Where its sign stands, in the units of `geometry`. */
  sign: Point;
}

export interface Scan extends PictureReading {
  /** Three rows of three, from the units of `geometry` to pixels: for a file, those of `decode`. */
  homography: number[];
  /** Every harbour in the order of the coast, or none if their places are unsure. */
  harborPlaces: HarborPlace[];
}

/** Below this, a hex has too few pixels for any number. */
const SHORTEST_SIDE = 64;

let started: Promise<unknown> | undefined;

/** With `pins` it always gives a board, in their turn. */
export async function scan(picture: Pixels | PictureFile, pins?: Pins): Promise<Scan> {
  const { width, height, data } = await pixelsOf(picture);
  if (!pins && Math.min(width, height) < SHORTEST_SIDE) throw noBoard();
  started ??= core.default({ module_or_path: unpack(packed) });
  await started;
  const points = new Float32Array(pins?.points.flat() ?? []);
  const found: Scan | null = core.scan(width, height, data, pins?.size ?? 0, points);
  if (found) return found;
  if (!pins) throw noBoard();
  throw problem("bad-pins", "points", "the four points must go around the board without crossing");
}

function noBoard(): Error {
  const advice = "show all 19 or 30 hexes with their numbers, from above and in even light";
  return problem("no-board-in-picture", "", `no board was found; ${advice}`);
}
