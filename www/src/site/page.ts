// index.html: the board owns the page, so it also has the address, the storage and the keyboard.

import { onTransfer, openInput, refuse } from "../session/files.ts";
import { startDaily } from "../session/puzzle.ts";
import type { Session } from "../session/session.ts";
import { type Game, ownGame } from "../state/game.ts";
import { fragmentOf } from "../state/link.ts";
import { recall, remember } from "../state/storage.ts";
import { THEMES } from "../state/ui.ts";
import { chooseLanguage, loadLanguage, textOf } from "../text/language.ts";
import { onKey } from "../view/keys.ts";
import { closeSheetsOnBack } from "./back.ts";
import { gameAt, keepRecent, recent } from "./saved-games.ts";

export function runPage(element: HTMLElement, session: Session): void {
  const applyPreference = async (attribute: "lang" | "theme", value: string) => {
    element.setAttribute(attribute, value);
    if (attribute === "theme") return document.documentElement.setAttribute("data-theme", value);
    const language = await loadLanguage(value);
    if (element.lang !== value) return;
    document.documentElement.lang = language;
    document.title = textOf(language).title;
  };
  applyPreference("lang", chooseLanguage(recall("lang")));
  applyPreference("theme", THEMES.find((theme) => theme === recall("theme")) ?? "auto");

  session.reset(gameAt(recall("position")) ?? session.game);
  session.site = {
    address: new URL(".", location.href),
    keep,
    recent,
    prefer(attribute, value) {
      applyPreference(attribute, value);
      remember(attribute, value);
    },
  };
  // A broken link stays in the address until the user moves on, so that it can be mended.
  follow(session, (game) => session.reset(game));
  closeSheetsOnBack(session);

  addEventListener("hashchange", () => follow(session, (game) => session.play(game)));
  addEventListener("keydown", (event) => event.target !== element && onKey(session, event));
  for (const type of ["paste", "dragover", "drop"]) {
    addEventListener(type, (event) => event.target !== element && onTransfer(session, event));
  }
  addEventListener("load", workOffline);
}

/** Opens the link in the address, or puts the present game there if it has none. */
function follow(session: Session, use: (game: Game) => void): void {
  const { href, hash, search } = location;
  const linked = hash.length > 1 || new URLSearchParams(search).has("board");
  if (linked) session.show({ sheet: null });
  try {
    if (hash === "#daily") startDaily(session);
    else if (linked) openInput(session, href, use);
    else keep(session.game);
  } catch (error) {
    refuse(session, "link", href, error);
  }
}

function keep(game: Game): void {
  const fragment = fragmentOf(game);
  const stored = game.mode.kind === "daily" ? ownGame(game) : game;
  if (stored) keepRecent(stored, fragmentOf(stored));
  // Without the query, which may hold an older position.
  const address = Object.assign(new URL(location.href), { search: "", hash: fragment });
  try {
    if (address.href !== location.href) history.replaceState(history.state, "", address);
  } catch {
    // Safari refuses after a hundred changes in quick succession. The next one catches up.
  }
}

function workOffline(): void {
  if (!location.protocol.startsWith("http")) return;
  // Added here because a page opened from a file may not fetch a manifest.
  const manifest = { rel: "manifest", href: "manifest.webmanifest" };
  document.head.append(Object.assign(document.createElement("link"), manifest));
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}
