// Which boards are worth a place among the recent ones, so that no work of the user's is lost.

import type { PartialBoard } from "../../../js/engine.ts";
import { deduced, entryOf, isBlank } from "./entry.ts";
import { type Game, isExercise } from "./game.ts";

/** A draft, or with an `entry` a board half entered. */
export interface RecentBoard {
  readonly game: Game;
  /** In milliseconds since 1970. */
  readonly time: number;
}

/** The recent boards on this device. */
export interface Recent {
  /** The newest first. */
  list(): readonly RecentBoard[];
  add(game: Game): void;
}

export function latestDraft(recent: Recent | undefined): Game | undefined {
  return recent?.list().find(({ game }) => !game.entry)?.game;
}

/** What the user has made in a game, as up to two games: its draft, and its entry. */
export function workIn(game: Game): Game[] {
  const draft = isExercise(game.mode) ? [] : [game.with({ entry: null })];
  return game.entry && !isBlank(game.entry) ? [...draft, game] : draft;
}

/** Whether `later` has every hex, harbour, village and road that `earlier` has. */
export function contains(later: Game, earlier: Game): boolean {
  return missing(later, earlier).length === 0;
}

/**
 * What to add to the recent boards when the game changes: the work that the change takes off the
 * table, and a board that has just been entered. A step of undo or one correction loses no work.
 */
export function toKeep(before: Game, after: Game): Game[] {
  const draftAfter = after.with({ entry: null });
  const entryEnded = !!before.entry && !after.entry;
  const entered = entryEnded && after.position !== before.position && contains(draftAfter, before);

  const isEntryLost = (work: Game) =>
    entryEnded ? !contains(after, work) : countMissing(after, work, "tile") > 1;
  const isDraftLost = (work: Game) => {
    if (isExercise(after.mode)) return true;
    const wasCorrected = entered && !before.entry?.isNew;
    // An empty board was listed when it was entered, and one that was dealt is no work.
    if (wasCorrected || work.board.villages.length === 0) return false;
    const isOtherBoard = countMissing(draftAfter, work, "tile") > 0;
    return isOtherBoard || countMissing(draftAfter, work, "village") > 1;
  };
  const lost = workIn(before).filter((work) => (work.entry ? isEntryLost : isDraftLost)(work));
  return entered ? [...lost, draftAfter] : lost;
}

function countMissing(later: Game, earlier: Game, kind: "tile" | "village"): number {
  return missing(later, earlier).filter((item) => item.startsWith(kind)).length;
}

/** The items of `earlier` that `later` lacks. */
function missing(later: Game, earlier: Game): string[] {
  const held = itemsOf(later, deduced(later.entry ?? entryOf(later.board)).implied);
  // The harbours of a new board were laid by the page, and are no work of the user's.
  const known = earlier.entry?.isNew ? { ...earlier.entry, slots: [] } : earlier.entry;
  return itemsOf(earlier, known ?? entryOf(earlier.board)).filter((item) => !held.includes(item));
}

/** Each thing on the board as a text that can be compared, such as "number 4 6". */
function itemsOf(game: Game, { tiles, numbers, slots }: PartialBoard): string[] {
  const placed = game.entry?.isNew ? [] : game.position.placed;
  const villages = placed.map(({ corner }) => corner);
  const roads = placed.map(({ road }) => road);
  const named = (kind: string, values: readonly (string | number | null)[]) =>
    values.flatMap((value, index) => (value === null ? [] : `${kind} ${index} ${value}`));
  return [
    ...named(`tile of ${tiles.length}`, tiles),
    ...named("number", numbers),
    ...slots.flatMap(({ edge, kind }) => (kind ? `harbor ${edge} ${kind}` : [])),
    ...named("village", villages),
    ...named("road", roads),
  ];
}
