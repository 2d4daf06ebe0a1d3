// From a file to an entry: the reader's board to be checked, or points to drag if it found none.

import { loadPictureReader } from "built:picture";
import type { Scan } from "../../../js/picture/scan.ts";
import { extent } from "../art/places.ts";
import type { Frame, Job, Outcome } from "../picture/job.ts";
import { project } from "../picture/perspective.ts";
import { at, type Layout, layoutFor, layoutOf, type Size } from "../state/board.ts";
import { deduced, type Entry, entryOf } from "../state/entry.ts";
import {
  type Checking,
  type Doubt,
  type Picture,
  type Pin,
  type Pinning,
  REFUSALS,
} from "../state/picture.ts";
import { COLORS } from "../state/table.ts";
import { amendEntry } from "./entry.ts";
import type { Session } from "./session.ts";

/** Beyond our own sea, since real harbours lie further out than ours. */
const MARGIN = 90;

/** A slow phone takes a few seconds. */
const TIME_LIMIT_MS = 30_000;
/** The page's words for each error. */
const PROBLEMS: Record<string, string> = {
  "too-large": "huge-picture",
  "unreadable-picture": "unreadable-picture",
  timeout: "slow-picture",
};

let download: ReturnType<typeof loadPictureReader> | undefined;
let onProgress: ((share: number) => void) | undefined;

/** Starts the one download of the reader, or joins it. After a failure it starts again. */
export function fetchReader(progress?: (share: number) => void) {
  onProgress = progress;
  download ??= loadPictureReader((share) => onProgress?.(share));
  download.catch(() => (download = undefined));
  return download;
}

/** What a straightened picture shows around the middle of the board. */
export function frameOf(layout: Layout): Frame {
  const { width, height } = extent(layout);
  return { width: width + 2 * MARGIN, height: height + 2 * MARGIN };
}

/** The first and last hex of the top row, then of the bottom row. */
export function pinnedHexes({ hexes }: Layout) {
  const row = (index: number) => hexes.filter(({ y }) => y === hexes.at(index)?.y);
  return [row(0), row(-1)].flatMap((hexes) => [at(hexes, 0), at(hexes, hexes.length - 1)]);
}

/** The entry `under` the picture stays as it is, unless a board is read. */
export async function readPicture(
  session: Session,
  under: Entry,
  file: Blob,
  pinned?: Pinning,
): Promise<void> {
  const reading: Picture = { stage: "reading" };
  const isWanted = () => session.game.entry?.picture === reading;
  amendEntry(session, { ...under, picture: reading });
  const layout = layoutFor(under);
  const frames = Object.fromEntries(layout.sizes.map((size) => [size, frameOf(layoutOf(size))]));
  const outcome = await readWhile(session, isWanted, { file, frames, pinned: pinned ?? null });
  if (!isWanted()) return;

  const why = REFUSALS.find((code) => "code" in outcome && code === outcome.code);
  const pinning = () => pinned ?? firstPins(file, outcome.picture as Frame, layout.size);
  if ("scan" in outcome) amendEntry(session, entryOfScan(outcome, pinning()));
  else if (why) amendEntry(session, { ...under, picture: { ...pinning(), why } });
  else {
    amendEntry(session, { ...under, picture: undefined });
    session.fail("picture", { code: PROBLEMS[outcome.code] ?? "no-reader" });
  }
}

/** Ends the worker as soon as the user turns to something else, or once it has taken too long. */
async function readWhile(session: Session, isWanted: () => boolean, job: Job): Promise<Outcome> {
  const stop = new AbortController();
  session.watch(() => isWanted() || stop.abort(), stop.signal);
  const timer = setTimeout(() => stop.abort(), TIME_LIMIT_MS);
  try {
    const { readInWorker } = await fetchReader();
    stop.signal.throwIfAborted();
    return await readInWorker(job, stop.signal);
  } catch {
    return { picture: null, code: stop.signal.aborted ? "timeout" : "no-reader" };
  } finally {
    clearTimeout(timer);
    stop.abort();
  }
}

/** A board that fills most of the picture. */
function firstPins(file: Blob, { width, height }: Frame, size: Size): Pinning {
  const layout = layoutOf(size);
  const edge = (100 * Math.min(width, height)) / extent(layout).height;
  const pins = pinnedHexes(layout).map(
    ({ x, y }): Pin => [0.5 + (x * edge) / width, 0.5 + (y * edge) / height],
  );
  const original = URL.createObjectURL(file);
  return { stage: "pinning", file, original, aspect: width / height, size, pins, why: "not-found" };
}

function entryOfScan(
  { scan, straight, picture }: Extract<Outcome, { scan: Scan }>,
  pinning: Pinning,
): Entry {
  const seen = entryOf({ harbors: [], ...scan.board });
  const layout = layoutFor(seen);
  const signs = seen.slots.map(({ edge }, index) => ({ edge, ...at(scan.harborSigns, index) }));
  const checking: Checking = {
    stage: "checking",
    photo: {
      straight: URL.createObjectURL(straight),
      pinning: { ...pinning, size: layout.size, pins: pinsOf(scan, picture), why: "asked" },
      signs: Object.fromEntries(signs.map(({ edge, place }) => [edge, place])),
    },
    doubts: [
      ...scan.doubts.flatMap((path) => doubtAt(scan, path)),
      ...signs.flatMap(({ edge, sure }): Doubt[] =>
        sure ? [] : [{ about: "harbor", index: edge }],
      ),
    ],
    accepted: false,
    harborsFound: signs.length > 0,
    mayLackPiece: scan.doubts.includes("pieces"),
    picked: null,
    pieces: scan.pieces.flatMap(({ corner, road, color, city = false }) =>
      COLORS.filter((ours) => ours === color).map((color) => ({ corner, road, color, city })),
    ),
    order: [],
  };
  const slots = checking.harborsFound ? seen.slots : deduced(seen).usual;
  return { ...seen, isNew: true, slots, picture: checking };
}

/** Where the board was found. In a mirrored picture, the pins must still go clockwise. */
function pinsOf({ board, homography }: Scan, { width, height }: Frame): Pin[] {
  const pins = pinnedHexes(layoutFor(board)).map(({ x, y }): Pin => {
    const [left, top] = project(homography, x, y);
    return [within(left / width), within(top / height)];
  });
  const [[x, y], [x1, y1], [x2, y2]] = [at(pins, 0), at(pins, 1), at(pins, 2)];
  const isMirrored = (x1 - x) * (y2 - y) < (y1 - y) * (x2 - x);
  return isMirrored ? [1, 0, 3, 2].map((index) => at(pins, index)) : pins;
}

export function within(share: number): number {
  return Math.min(1, Math.max(0, share || 0));
}

function doubtAt({ pieces }: Scan, path: string): Doubt[] {
  const [, list, index, field] = /^(hexes|pieces)\[(\d+)\]\.?(\w*)$/.exec(path) ?? [];
  if (list === "pieces") return [{ about: "piece", index: at(pieces, Number(index)).corner }];
  return list ? [{ about: field === "number" ? field : "tile", index: Number(index) }] : [];
}
