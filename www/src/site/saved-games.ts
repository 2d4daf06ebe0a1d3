// The last game and the recent boards in the browser's storage.

import { type Game, newGame } from "../state/game.ts";
import { fragmentOf, readGame } from "../state/link.ts";
import { covers, type Recent, toKeep, worksOf } from "../state/recent.ts";
import { recall, remember } from "../state/storage.ts";

const MOST = 10;

/** `osadnici.recent` is a JSON list of these, the newest first. */
interface Stored {
  /** The fragment of a link. */
  readonly position: string;
  readonly time: number;
}

/** Read afresh each time, since another tab may have added to it. */
export const recent: Recent = {
  list: () =>
    stored().flatMap(({ position, time }) => {
      const game = gameAt(position);
      return game ? { game, time } : [];
    }),

  add(game) {
    // One that this release cannot open stays, for the release that wrote it.
    const others = stored().filter(({ position }) => {
      const other = gameAt(position);
      return !other || !covers(game, other) || (!!game.entry && !other.entry);
    });
    const added = { position: fragmentOf(game), time: Date.now() };
    remember("recent", JSON.stringify([added, ...others].slice(0, MOST)));
  },
};

let last: { readonly game: Game; readonly position: string } | null = null;

/** Stores the game as the one to come back to, and lists whatever work that would overwrite. */
export function keepRecent(game: Game, position: string): void {
  const stored = recall("position");
  if (stored === position && position === last?.position) return;
  // Another tab's, or an earlier visit's, whose board may well have been entered by hand.
  const foreign = stored === last?.position ? null : gameAt(stored);
  const works = foreign ? worksOf(foreign).filter((work) => !covers(newGame(), work)) : [];
  for (const work of [...works, ...(last ? toKeep(last.game, game) : [])]) recent.add(work);
  last = { game, position };
  remember("position", position);
}

/** The game in a stored fragment, unless that is damaged. */
export function gameAt(position: string | null): Game | null {
  try {
    return position ? readGame(newGame(), position).game : null;
  } catch {
    return null;
  }
}

function stored(): Stored[] {
  try {
    const isSound = (item: Stored | null) =>
      typeof item?.position === "string" && new Date(item.time).getTime() === item.time;
    return JSON.parse(recall("recent") ?? "[]").filter(isSound);
  } catch {
    return [];
  }
}
