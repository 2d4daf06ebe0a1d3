// `osadnici/picture`: a board from a photo or a screenshot.

import type { Board, Harbor } from "./index.ts";
import { scan } from "./picture/reader.ts";

/** A picture as RGBA bytes, row by row from the top left, as in `ImageData`. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray | Uint8Array;
}

/** A `Blob` or `File`, named by its shape so that the types need neither the DOM's nor Node's. */
export interface PictureFile {
  readonly size: number;
  readonly type: string;
  arrayBuffer(): Promise<ArrayBuffer>;
}

/** A settlement seen in a picture. */
export interface Piece {
  corner: number;
  /** A word such as `"red"`. */
  color: string;
  /** The corner that its road leads to, or null if none was seen. */
  road: number | null;
}

/** What was read in a picture. */
export interface PictureReading {
  /** The likeliest board, with its hexes pointing up. It has `harbors` only if they were read. */
  board: { hexes: Board["hexes"]; harbors?: Harbor[] };
  /** The paths that a person should check, such as `"hexes[4].number"` or `"harbors"`. */
  doubts: string[];
  /** The settlements seen. */
  pieces: Piece[];
}

/**
 * Reads the board in a picture. A file needs a browser to decode it.
 * Rejects with an Error that has the fields of `Problem`.
 */
export async function readPicture(picture: Pixels | PictureFile): Promise<PictureReading> {
  const { board, doubts, pieces } = await scan(picture);
  return { board, doubts, pieces };
}
