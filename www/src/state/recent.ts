// Which boards are worth keeping when another takes their place, so that no work is lost.

import type { PartialBoard } from "../../../js/engine.ts";
import { deduced, entryOf, isBlank } from "./entry.ts";
import { type Game, isExercise } from "./game.ts";

/** A draft, or with an `entry` a board half entered. */
export interface Kept {
  readonly game: Game;
  /** In milliseconds since 1970. */
  readonly time: number;
}

/** The recent boards on this device. */
export interface Recent {
  /** The newest first. */
  list(): readonly Kept[];
  add(game: Game): void;
}

export function latestDraft(recent: Recent | undefined): Game | undefined {
  return recent?.list().find(({ game }) => !game.entry)?.game;
}

/** The pieces of work in a game: its draft, unless that is only an exercise, and its entry. */
export function worksOf(game: Game): Game[] {
  const draft = isExercise(game.mode) ? [] : [game.with({ entry: null })];
  return game.entry && !isBlank(game.entry) ? [...draft, game] : draft;
}

/** Whether `later` holds all that `earlier` does. */
export function covers(later: Game, earlier: Game): boolean {
  return missing(later, earlier).length === 0;
}

/** What to keep of a change. A step of undo, or the correction of one thing, loses no work. */
export function toKeep(before: Game, after: Game): Game[] {
  const [draft, next] = [before.with({ entry: null }), after.with({ entry: null })];
  const ended = !!before.entry && !after.entry;
  const entered = ended && after.position !== before.position && covers(next, before);
  const isLost = (work: Game) => {
    const lost = missing(work.entry ? after : next, work);
    const count = (kind: string) => lost.filter((fact) => fact.startsWith(kind)).length;
    if (work.entry) return ended ? lost.length > 0 : count("tile") > 1;
    if (isExercise(after.mode)) return true;
    if (entered && !before.entry?.isNew) return false;
    // An empty board that came by hand was kept when it came, and a dealt one is no work.
    return draft.board.villages.length > 0 && (count("tile") > 0 || count("village") > 1);
  };
  const lost = worksOf(before).filter(isLost);
  return entered ? [...lost, next] : lost;
}

function missing(later: Game, earlier: Game): string[] {
  const held = factsOf(later, deduced(later.entry ?? entryOf(later.board)).implied);
  // The frame of a new board is laid for the user.
  const known = earlier.entry?.isNew ? { ...earlier.entry, slots: [] } : earlier.entry;
  return factsOf(earlier, known ?? entryOf(earlier.board)).filter((fact) => !held.includes(fact));
}

function factsOf(game: Game, { tiles, numbers, slots }: PartialBoard): string[] {
  const placed = game.entry?.isNew ? [] : game.position.placed;
  const named = (kind: string, values: readonly (string | number | null)[]) =>
    values.flatMap((value, index) => (value === null ? [] : `${kind} ${index} ${value}`));
  return [
    ...named(`tile of ${tiles.length}`, tiles),
    ...named("number", numbers),
    ...slots.flatMap(({ edge, kind }) => (kind ? `harbor ${edge} ${kind}` : [])),
    ...named(
      "village",
      placed.map((village) => village.corner),
    ),
    ...named(
      "road",
      placed.map((village) => village.road),
    ),
  ];
}
