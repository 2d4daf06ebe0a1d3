// Reads a picture, with all that the page needs beyond `readPicture`. The WebAssembly starts on first use.

import packed from "../../dist/picture-wasm/packed.js";
import * as core from "../../dist/picture-wasm/picture.js";
import { unpack } from "../unpack.ts";
import { pixelsOf, problem } from "./pixels.ts";
import type { PictureFile, PictureReading, Pixels } from "./types.ts";

type Point = readonly [x: number, y: number];

/** Where a person says that the board lies. */
export interface Pins {
  readonly size: 19 | 30;
  /** Pixels near the centres of the top left, top right, bottom left and bottom right hex. */
  readonly points: readonly Point[];
}

export interface HarborSign {
  /** Where it stands, in the units of `geometry`. */
  place: Point;
  /** Whether both the harbour's edge and its kind are sure. */
  sure: boolean;
}

export interface Scan extends PictureReading {
  /** Three rows of three, from the units of `geometry` to pixels: for a file, those of `decode`. */
  homography: number[];
  /** One for each of the board's harbours. */
  harborSigns: HarborSign[];
}

/** Below this, a hex has too few pixels for any number. */
const SHORTEST_SIDE = 64;

let started: Promise<unknown> | undefined;

/** The message for each `reason` of `no-board-in-picture`. */
const REFUSALS = {
  "not-found":
    "no board was found; show all 19 or 30 hexes with their numbers, from above and in even light",
  "other-map":
    "this map has more land, or sea between its hexes, as in Seafarers; only an island of 19 or 30 hexes is advised",
  unclear:
    "most of this board cannot be made out; take it again from above, nearer and in even light",
};

type Refusal = keyof typeof REFUSALS;

/** With `pins`, the board is sought only there, and comes in their turn. */
export async function scan(picture: Pixels | PictureFile, pins?: Pins): Promise<Scan> {
  const { width, height, data } = await pixelsOf(picture);
  if (Math.min(width, height) < SHORTEST_SIDE) throw noBoard("not-found");
  started ??= core.default({ module_or_path: unpack(packed) });
  await started;
  const points = new Float32Array(pins?.points.flat() ?? []);
  const found: Scan | Refusal | "bad-pins" = core.scan(
    width,
    height,
    data,
    pins?.size ?? 0,
    points,
  );
  if (typeof found === "object") return found;
  if (found !== "bad-pins") throw noBoard(found);
  throw problem("bad-pins", "points", "the four points must go around the board without crossing");
}

function noBoard(reason: Refusal): Error {
  return problem("no-board-in-picture", "", REFUSALS[reason], { reason });
}
