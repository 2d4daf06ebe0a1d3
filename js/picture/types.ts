// The public types of `osadnici/picture`.

import type { Board, Harbor } from "../index.ts";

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

/** A settlement or a city seen in a picture. */
export interface Piece {
  corner: number;
  /** A word such as `"red"`. */
  color: string;
  /** The corner that its road leads to, or null if none was seen. */
  road: number | null;
  /** True for a city, false for a settlement. A reading always has it. */
  city?: boolean;
}

/** What was read in a picture. */
export interface PictureReading {
  /** The likeliest board, with its hexes pointing up. It has `harbors` unless hardly any was seen. */
  board: { hexes: Board["hexes"]; harbors?: Harbor[] };
  /** The paths that a person should check, such as `"hexes[4].number"`, `"harbors"` or `"pieces[2]"`. */
  doubts: string[];
  /** The settlements and cities seen. */
  pieces: Piece[];
}
