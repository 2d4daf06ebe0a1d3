// Keeps a session in step with the page's address and with storage.

import { gameToResume } from "../session/boards.ts";
import { openInput, refuse } from "../session/files.ts";
import type { Session, Site } from "../session/session.ts";
import { today } from "../state/daily.ts";
import { type Game, newGame } from "../state/game.ts";
import { fragmentOf } from "../state/link.ts";
import { latestDraft } from "../state/recent.ts";
import { SavedGames } from "./saved-games.ts";

/** The browser's address bar. */
export interface Address {
  read(): URL;
  /** Replaces the fragment, and drops the query. */
  write(fragment: string): void;
}

/**
 * Opens the link in the address, or else the game of the last visit. Returns what to call whenever
 * the user changes the address.
 */
export function startVisit(session: Session, address: Address, prefer: Site["prefer"]): () => void {
  const saved = new SavedGames();
  const keep = (game: Game) => {
    // The daily puzzle is not stored, so that the next visit opens on the user's own game. A board
    // that is being entered over the puzzle belongs to that game.
    const own = game.mode.kind === "daily" ? gameToResume(session) : game;
    const stored = game.entry ? own.with({ entry: game.entry }) : own;
    saved.keep(stored);
    address.write(fragmentOf(game.entry ? stored : game));
  };
  const follow = (use: (game: Game) => void) => {
    const { href, hash, searchParams } = address.read();
    const isLinked = hash.length > 1 || searchParams.has("board");
    if (!isLinked) return keep(session.game);
    session.show({ sheet: null });
    try {
      openInput(session, href, use);
    } catch (error) {
      // A broken link stays in the address until the user moves on, so that it can be mended.
      refuse(session, "link", href, error);
    }
  };

  session.reset(gameToOpen(saved) ?? session.game);
  session.site = { address: new URL(".", address.read()), keep, recent: saved, prefer };
  follow((game) => session.reset(game));
  return () => follow((game) => session.play(game));
}

/** Release fe3d52a stored the daily puzzle as the last game. It is opened only on its own day. */
function gameToOpen(saved: SavedGames): Game | null {
  const game = saved.latest();
  if (game?.mode.kind !== "daily") return game;
  const resume = latestDraft(saved) ?? newGame();
  if (game.mode.date !== today()) return resume;
  return game.with({ table: resume.table, mode: { ...game.mode, resume } });
}
