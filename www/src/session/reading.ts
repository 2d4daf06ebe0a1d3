// From a file to an entry: the reader's board to be checked, or points to drag if it found none.

import { loadPictureReader } from "built:picture";
import type { Scan } from "../../../js/picture/reader.ts";
import { extent } from "../art/places.ts";
import type { Frame, Outcome } from "../picture/job.ts";
import { project } from "../picture/perspective.ts";
import type { Layout, Size } from "../state/board.ts";
import { at, edgeOf, layoutFor, layoutOf } from "../state/board.ts";
import type { Entry } from "../state/entry.ts";
import { deduced, entryOf } from "../state/entry.ts";
import type { Checking, Doubt, Picture, Pin, Pinning } from "../state/picture.ts";
import { COLORS } from "../state/table.ts";
import { amendEntry } from "./entry.ts";
import type { Session } from "./session.ts";

/** Beyond our own sea, since real harbours lie further out than ours. */
const MARGIN = 90;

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
export async function read(
  session: Session,
  under: Entry,
  file: Blob,
  pinned?: Pinning,
): Promise<void> {
  const reading: Picture = { stage: "reading" };
  amendEntry(session, { ...under, picture: reading });
  const layout = layoutFor(under);
  const frames = Object.fromEntries(layout.sizes.map((size) => [size, frameOf(layoutOf(size))]));
  const outcome = await fetchReader()
    .then(({ readInWorker }) =>
      readInWorker({ file, frames, pinned: pinned ?? null }, AbortSignal.timeout(60_000)),
    )
    .catch((): Outcome => ({ picture: null, code: "no-reader" }));
  if (session.game.entry?.picture !== reading) return;

  if (outcome.picture && ("scan" in outcome || /^(no-board|bad-pins)/.test(outcome.code))) {
    const pinning = pinned ?? firstPins(file, outcome.picture, layout.size);
    if ("scan" in outcome) amendEntry(session, entryRead(outcome, pinning));
    else
      amendEntry(session, { ...under, picture: { ...pinning, why: pinned ? "crossed" : "lost" } });
    return;
  }
  const codes: Record<string, string> = {
    "too-large": "huge-picture",
    "unreadable-picture": "unreadable-picture",
  };
  amendEntry(session, { ...under, picture: undefined });
  session.fail("picture", { code: ("code" in outcome && codes[outcome.code]) || "no-reader" });
}

/** A board that fills most of the picture. */
function firstPins(file: Blob, { width, height }: Frame, size: Size): Pinning {
  const layout = layoutOf(size);
  const edge = (100 * Math.min(width, height)) / extent(layout).height;
  const pins = pinnedHexes(layout).map(
    ({ x, y }): Pin => [0.5 + (x * edge) / width, 0.5 + (y * edge) / height],
  );
  const original = URL.createObjectURL(file);
  return { stage: "pinning", file, original, aspect: width / height, size, pins, why: "lost" };
}

function entryRead(
  { scan, straight, picture }: Extract<Outcome, { scan: Scan }>,
  pinning: Pinning,
): Entry {
  const seen = entryOf({ harbors: [], ...scan.board });
  const layout = layoutFor(seen);
  const places = scan.harborPlaces.map((place) => ({
    ...place,
    edge: edgeOf(layout, { corners: place.corners, kind: "any" }),
  }));
  const slots = places.length > 0 ? places.map(({ edge, kind }) => ({ edge, kind })) : seen.slots;
  // A doubt that no question about a kind would settle sends the user round the whole frame.
  const placed = !scan.doubts.includes("harbors") || places.some(({ kind }) => !kind);
  const pins = pinnedHexes(layout).map(({ x, y }): Pin => {
    const [left, top] = project(scan.homography, x, y);
    return [within(left / picture.width), within(top / picture.height)];
  });
  const checking: Checking = {
    stage: "checking",
    straight: URL.createObjectURL(straight),
    pinning: { ...pinning, size: layout.size, pins, why: "asked" },
    doubts: doubtsOf(scan),
    accepted: false,
    signs: placed ? Object.fromEntries(places.map(({ edge, sign }) => [edge, sign])) : {},
    pieces: scan.pieces.flatMap((piece) =>
      COLORS.filter((color) => color === piece.color).map((color) => ({ ...piece, color })),
    ),
    ordered: [],
  };
  return {
    ...seen,
    isNew: true,
    slots: slots.length > 0 ? slots : deduced(seen).usual,
    picture: checking,
  };
}

export function within(share: number): number {
  return Math.min(1, Math.max(0, share || 0));
}

/** Resources first, since a desert has no number to ask about. */
function doubtsOf({ doubts }: Scan): Doubt[] {
  const about = (field: string, about: Doubt["about"]) =>
    doubts.flatMap((path) => {
      const [, hex, found] = /^hexes\[(\d+)\]\.(\w+)$/.exec(path) ?? [];
      return found === field ? { hex: Number(hex), about } : [];
    });
  return [...about("resource", "tile"), ...about("number", "number")];
}
