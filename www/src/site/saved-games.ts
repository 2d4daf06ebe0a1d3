// The last game and the recent boards in the browser's storage.

import { type Game, newGame } from "../state/game.ts";
import { fragmentOf, keysOf } from "../state/link.ts";
import { readGame } from "../state/open.ts";
import { contains, type Recent, type RecentBoard, toKeep, workIn } from "../state/recent.ts";
import { recall, remember } from "../state/storage.ts";

const MOST_RECENT = 10;

/** `osadnici.recent` is a JSON list of these, the newest first. */
interface Stored {
  /** The fragment of a link. */
  readonly position: string;
  readonly time: number;
}

/** One tab's view of the storage, which it reads afresh each time, since another tab may write. */
export class SavedGames implements Recent {
  /** What this tab has stored last. */
  #last: { readonly game: Game; readonly position: string } | null = null;

  /** The game that any tab has stored last, unless that is damaged. */
  latest(): Game | null {
    return gameAt(recall("position"));
  }

  /** Stores the game as the one to come back to, and lists whatever work that would overwrite. */
  keep(game: Game): void {
    const last = this.#last;
    const position = fragmentOf(game);
    const stored = recall("position");
    this.#last = { game, position };
    if (last && entryIn(last.position) !== entryIn(position)) dropEntry(entryIn(last.position));
    if (stored === position && (!last || position === last.position)) return;
    // Another tab's, or an earlier visit's, whose board may well have been entered by hand.
    const foreign = stored === last?.position ? null : gameAt(stored);
    const works = foreign ? workIn(foreign).filter((work) => !contains(newGame(), work)) : [];
    for (const work of [...works, ...(last ? toKeep(last.game, game) : [])]) this.add(work);
    remember("position", position);
  }

  list(): RecentBoard[] {
    return storedList().flatMap(({ position, time }) => {
      const game = gameAt(position);
      return game ? { game, time } : [];
    });
  }

  add(game: Game): void {
    // One that this release cannot open stays, for the release that wrote it.
    const others = storedList().filter(({ position }) => {
      const other = gameAt(position);
      return !other || !contains(game, other) || (!!game.entry && !other.entry);
    });
    const added = { position: fragmentOf(game), time: Date.now() };
    remember("recent", JSON.stringify([added, ...others].slice(0, MOST_RECENT)));
  }
}

function entryIn(position: string): string | null {
  return keysOf(position).get("entry");
}

/** An entry that has gone on makes its listed copy stale. One that is abandoned is listed anew. */
function dropEntry(entry: string | null): void {
  const list = entry ? storedList() : [];
  const others = list.filter(({ position }) => entryIn(position) !== entry);
  if (others.length < list.length) remember("recent", JSON.stringify(others));
}

function gameAt(position: string | null): Game | null {
  try {
    return position ? readGame(newGame(), position).game : null;
  } catch {
    return null;
  }
}

/** No longer than we write it, since each item costs a call of the engine. */
function storedList(): Stored[] {
  try {
    const isSound = (item: Stored | null) =>
      typeof item?.position === "string" && new Date(item.time).getTime() === item.time;
    return JSON.parse(recall("recent") ?? "[]")
      .filter(isSound)
      .slice(0, MOST_RECENT);
  } catch {
    return [];
  }
}
