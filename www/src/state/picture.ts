// A picture on its way to becoming a board. Undo covers all of it. A link holds what was read and what
// is in doubt, but never the picture itself.

import type { PartialBoard, Rules } from "../../../js/engine.ts";
import { layoutFor, type Placed, type Size } from "./board.ts";
import { COLORS, type Color } from "./table.ts";

export type Picture = Waiting | Pinning | Checking;

/** The reader is being fetched, with the share that has come if that is known, or is at work. */
export interface Waiting {
  readonly stage: "loading" | "reading";
  readonly share?: number;
}

/** A place in a picture, as shares of its width and height. */
export type Pin = readonly [number, number];

export const REFUSALS = ["not-found", "other-map", "unclear", "bad-pins"] as const;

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
  /** Why the picture gave no board, or that the user asked to move the grid. */
  readonly why: (typeof REFUSALS)[number] | "asked";
}

/** A place on the board: a hex, a coastal edge or a corner, by its index. */
export interface Place {
  readonly about: "hex" | "harbor" | "piece";
  readonly index: number;
}

/** Something that the reader is unsure of. The entry holds its guess. */
export interface Doubt {
  readonly about: "tile" | "number" | "harbor" | "piece";
  readonly index: number;
}

export interface Piece extends Placed {
  readonly color: Color;
  readonly city: boolean;
}

/** The picture behind a board that is being checked. */
export interface Photo {
  /** Its address, once it is straightened to lie under our board. */
  readonly straight: string;
  /** Where to go if the board was found in the wrong place. */
  readonly pinning: Pinning;
  /** Where each harbour's sign lies, by its edge, in the units of `geometry`. */
  readonly signs: Readonly<Record<number, readonly [number, number]>>;
}

/** The user checks what was read, and adds what a picture cannot say. */
export interface Checking {
  readonly stage: "checking";
  /** Null after a reload. */
  readonly photo: Photo | null;
  readonly doubts: readonly Doubt[];
  /** Whether the user has looked the whole board over. */
  readonly accepted: boolean;
  /** If not, the user enters them with the keys afterwards. */
  readonly harborsFound: boolean;
  readonly mayLackPiece: boolean;
  /** What the user has chosen to correct. */
  readonly picked: Place | null;
  readonly pieces: readonly Piece[];
  /** The corners of those pieces whose turn in the draft is known, in that order. */
  readonly order: readonly number[];
  /** The expansion, once the user has said that a city means it. */
  readonly expansion?: Rules["expansion"];
  /** How many play, once only the harbours are left to ask about. */
  readonly players?: number | undefined;
}

export function placeOfDoubt({ about, index }: Doubt): Place {
  return { about: about === "tile" || about === "number" ? "hex" : about, index };
}

export function isSamePlace(a: Place, b: Place): boolean {
  return a.about === b.about && a.index === b.index;
}

export function isDoubted({ doubts }: Checking, place: Place): boolean {
  return doubts.some((doubt) => isSamePlace(placeOfDoubt(doubt), place));
}

export function pieceOn({ pieces }: Checking, corner: number): Piece | undefined {
  return pieces.find((piece) => piece.corner === corner);
}

/** Without the reader's doubtful guesses, which must not outlive their marks. */
export function certain<Known extends PartialBoard>(known: Known, picture?: Picture): Known {
  if (picture?.stage !== "checking") return known;
  const isSure = (about: Doubt["about"], index: number) =>
    !picture.doubts.some((doubt) => doubt.about === about && doubt.index === index);
  return {
    ...known,
    tiles: known.tiles.map((tile, hex) => (isSure("tile", hex) ? tile : null)),
    numbers: known.numbers.map((number, hex) => (isSure("number", hex) ? number : null)),
    slots: known.slots.map((slot) =>
      isSure("harbor", slot.edge) ? slot : { ...slot, kind: null },
    ),
  };
}

/** For a link, such as `read.accepted.tile5.harbor3.white12-7.blue44-x-city.turn44`. */
export function writeChecking(checking: Checking): string {
  const piece = ({ color, corner, road, city }: Piece) =>
    `${color}${corner}-${road ?? "x"}${city ? "-city" : ""}`;
  const words = [
    "read",
    checking.accepted && "accepted",
    !checking.harborsFound && "harbors",
    checking.mayLackPiece && "pieces",
    checking.expansion,
    ...checking.doubts.map(({ about, index }) => `${about}${index}`),
    ...checking.pieces.map(piece),
    ...checking.order.map((corner) => `turn${corner}`),
  ];
  return words.filter(Boolean).join(".");
}

/** What `writeChecking` wrote for this board. Words that do not fit the board are passed over. */
export function readChecking(text: string, known: PartialBoard): Checking | undefined {
  const words = text.split(".");
  if (words[0] !== "read") return;
  const { corners } = layoutFor(known);
  const items = words.map((word) => {
    const [, name, index, road, city] = /^([a-z]+)(\d+)(?:-(\d+|x))?(-city)?$/.exec(word) ?? [];
    return { name, index: Number(index), road: Number(road), city: !!city };
  });
  const pieces = items.flatMap(({ name, index, road, city }): Piece[] => {
    const color = COLORS.find((color) => color === name);
    const ends = corners[index]?.neighbors;
    return color && ends
      ? [{ corner: index, road: ends.includes(road) ? road : null, color, city }]
      : [];
  });
  const places: Record<Doubt["about"], number[]> = {
    tile: [...known.tiles.keys()],
    number: [...known.tiles.keys()],
    harbor: known.slots.map(({ edge }) => edge),
    piece: pieces.map(({ corner }) => corner),
  };
  const doubts = items.flatMap(({ name = "", index }) => {
    const about = name as Doubt["about"];
    return Object.hasOwn(places, name) && places[about].includes(index) ? [{ about, index }] : [];
  });
  return {
    stage: "checking",
    photo: null,
    doubts,
    accepted: words.includes("accepted"),
    harborsFound: !words.includes("harbors"),
    mayLackPiece: words.includes("pieces"),
    picked: null,
    pieces,
    order: items.filter(({ name }) => name === "turn").map(({ index }) => index),
    ...(words.includes("cities-and-knights") && { expansion: "cities-and-knights" }),
  };
}
