// Runs in the worker that reads one picture.

import { decode } from "../../../js/picture/pixels.ts";
import { scan } from "../../../js/picture/scan.ts";
import type { Frame, Job, Outcome } from "./job.ts";
import { straighten } from "./straighten.ts";

self.onmessage = async ({ data }: MessageEvent<Job>) => postMessage(await read(data));

async function read({ file, pinned, frames }: Job): Promise<Outcome> {
  let picture: Frame | null = null;
  try {
    const pixels = await decode(file);
    const { width, height } = pixels;
    picture = { width, height };
    const points = pinned?.pins.map(([x, y]) => [x * width, y * height] as const) ?? [];
    const found = await scan(pixels, pinned ? { size: pinned.size, points } : undefined);
    const frame = frames[found.board.hexes.length] as Frame;
    return { picture, scan: found, straight: await straighten(pixels, found.homography, frame) };
  } catch (error) {
    const { code, details } = Object(error);
    return { picture, code: String(details?.reason ?? code) };
  }
}
