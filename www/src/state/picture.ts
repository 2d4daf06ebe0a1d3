// A picture on its way to becoming a board. Undo covers it, but a link holds none of it.

import type { PartialBoard } from "../../../js/engine.ts";
import type { Placed, Size } from "./board.ts";
import type { Color } from "./table.ts";

export type Picture = Waiting | Pinning | Checking;

/** The reader is being fetched, with the share that has come if that is known, or is at work. */
export interface Waiting {
  readonly stage: "loading" | "reading";
  readonly share?: number;
}

/** A place in a picture, as shares of its width and height. */
export type Pin = readonly [number, number];

/** The user shows where the board lies. */
export interface Pinning {
  readonly stage: "pinning";
  readonly file: Blob;
  /** The address of the picture as it was taken, and its width over its height. */
  readonly original: string;
  readonly aspect: number;
  readonly size: Size;
  /** The first and last hex of the top row, then of the bottom row. */
  readonly pins: readonly Pin[];
  readonly why: "lost" | "crossed" | "asked";
}

/** Something that the reader is unsure of. The entry holds its guess. */
export interface Doubt {
  readonly hex: number;
  readonly about: "tile" | "number";
}

export interface Piece extends Placed {
  readonly color: Color;
}

/** The user checks what was read, and adds what a picture cannot say. */
export interface Checking {
  readonly stage: "checking";
  /** The address of the picture, straightened to lie under our board. */
  readonly straight: string;
  /** Where to go if the board was found in the wrong place. */
  readonly pinning: Pinning;
  readonly doubts: readonly Doubt[];
  /** Whether the user has looked the board over. */
  readonly accepted: boolean;
  /** Where each harbour's sign lies, by its edge. Empty if the harbours were not found. */
  readonly signs: Readonly<Record<number, readonly [number, number]>>;
  /** The settlements seen, and those of them whose turn in the draft is known. */
  readonly pieces: readonly Piece[];
  readonly ordered: readonly Piece[];
  /** How many play, once only the harbours are left to ask about. */
  readonly players?: number | undefined;
}

/** Without the reader's doubtful guesses, which must not outlive their marks. */
export function certain<Known extends PartialBoard>(known: Known, picture?: Picture): Known {
  if (picture?.stage !== "checking") return known;
  const sure = <T>(about: Doubt["about"], values: readonly T[]) =>
    values.map((value, hex) =>
      picture.doubts.some((doubt) => doubt.hex === hex && doubt.about === about) ? null : value,
    );
  return { ...known, tiles: sure("tile", known.tiles), numbers: sure("number", known.numbers) };
}
