// What the page and the reading worker say to each other.

import type { Scan } from "../../../js/picture/scan.ts";
import type { Size } from "../state/board.ts";
import type { Pin } from "../state/picture.ts";

export interface Job {
  readonly file: Blob;
  readonly pinned: { readonly size: Size; readonly pins: readonly Pin[] } | null;
  /** For each size of board, how much to straighten around its middle, where an edge is 100 long. */
  readonly frames: Readonly<Record<number, Frame>>;
}

export interface Frame {
  readonly width: number;
  readonly height: number;
}

/**
 * `picture` is the size of what was decoded, in the pixels that the scan counts in. `code` is that of
 * an error, or the reason why there is no board.
 */
export type Outcome =
  | { readonly picture: Frame; readonly scan: Scan; readonly straight: Blob }
  | { readonly picture: Frame | null; readonly code: string };
