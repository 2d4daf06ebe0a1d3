// Short names for corners, such as "8-5-3". No two corners of a board get the same one.

import { at, type Board, layoutFor } from "../state/board.ts";
import type { Text } from "./language.ts";

/** Neither breaks at the end of a line, and no other words are joined so. */
const HYPHEN = "\u2011";
const SPACE = "\u00a0";

type Side = keyof Text["advice"]["sides"];

interface Naming {
  /** By corner. */
  readonly names: readonly string[];
  /** By corner: what tells it from the corners with the same numbers, or nothing. */
  readonly suffixes: readonly string[];
  /** Matches any of the names, as one group. */
  readonly pattern: RegExp;
}

const namings = new WeakMap<Board["hexes"], Map<Text, Naming>>();

/** The hexes at a corner, richest first, and its harbours. */
export function cornerTiles(board: Board, corner: number) {
  const { corners, pips } = layoutFor(board);
  const hexes = at(corners, corner).hexes.map((hex) => at(board.hexes, hex));
  hexes.sort((a, b) => at(pips, b.number ?? 0) - at(pips, a.number ?? 0));
  return { hexes, harbors: board.harbors.filter((harbor) => harbor.corners.includes(corner)) };
}

/**
 * A corner as players call it within a sentence: "6-9-3", or "ore 8" on a single number. Where
 * another corner has the same numbers, it says which of them is meant: "6-9-3 (left)".
 */
export function shortName(t: Text, board: Board, corner: number): string {
  return at(namingOf(t, board).names, corner);
}

/** The end of `shortName` that tells a corner from its namesakes, such as "(left)". Mostly empty. */
export function namesakeSuffix(t: Text, board: Board, corner: number): string {
  return at(namingOf(t, board).suffixes, corner);
}

/** A sentence in pieces, of which each short name comes with its corner. */
export function splitAtNames(t: Text, board: Board, sentence: string) {
  const { names, pattern } = namingOf(t, board);
  return sentence
    .split(pattern)
    .map((text, index) => ({ text, corner: index % 2 ? names.indexOf(text) : null }));
}

function namingOf(t: Text, board: Board): Naming {
  const byLanguage = namings.get(board.hexes) ?? new Map<Text, Naming>();
  const naming = byLanguage.get(t) ?? nameCorners(t, board);
  namings.set(board.hexes, byLanguage.set(t, naming));
  return naming;
}

function nameCorners(t: Text, board: Board): Naming {
  const corners = [...layoutFor(board).corners.keys()];
  const plain = corners.map((corner) => plainName(t, board, corner));
  // To a reader, 9-5-10 and 5-9-10 are one name.
  const keys = plain.map((name) => name.split(HYPHEN).sort().join());
  const suffixes = corners.map((corner) => {
    const namesakes = corners.filter((other) => keys[other] === keys[corner]);
    if (namesakes.length === 1) return "";
    const side = sideAmong(board, namesakes, corner);
    return `(${side ? t.advice.sides[side] : `#${corner}`})`;
  });
  const names = plain.map((name, corner) => [name, suffixes[corner]].filter(Boolean).join(SPACE));
  // A desert alone is left out, since the word may stand for the hex.
  const findable = names.filter((name) => /[\d(]/.test(name)).sort((a, b) => b.length - a.length);
  const any = findable.map((name) => name.replace(/[().]/g, "\\$&")).join("|");
  return { names, suffixes, pattern: new RegExp(`(?<![\\d${HYPHEN}])(${any})(?![\\d${HYPHEN}])`) };
}

function plainName(t: Text, board: Board, corner: number): string {
  const producing = cornerTiles(board, corner).hexes.filter(({ number }) => number);
  const [only] = producing;
  if (producing.length > 1) return producing.map(({ number }) => number).join(HYPHEN);
  return only ? `${t.terrain[only.resource]}${SPACE}${only.number}` : t.terrain.desert;
}

/** Where `corner` lies among two or three, along the axis that parts them most clearly. */
function sideAmong(board: Board, namesakes: readonly number[], corner: number): Side | undefined {
  const { corners } = layoutFor(board);
  const along = (axis: "x" | "y", first: Side, last: Side) => {
    const places = namesakes.map((other) => at(corners, other)[axis]).sort((a, b) => a - b);
    const gaps = places.slice(1).map((place, index) => place - at(places, index));
    const sides: Side[] = places.length === 2 ? [first, last] : [first, "middle", last];
    return { gap: Math.min(...gaps), side: sides[places.indexOf(at(corners, corner)[axis])] };
  };
  const [across, down] = [along("x", "left", "right"), along("y", "upper", "lower")];
  const { gap, side } = across.gap >= down.gap ? across : down;
  return namesakes.length <= 3 && gap > 0.1 ? side : undefined;
}
