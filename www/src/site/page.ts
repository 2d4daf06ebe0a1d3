// index.html: the board owns the page, so it also has the address, the storage and the keyboard.

import type { Session } from "../session/session.ts";
import type { Game } from "../state/game.ts";
import { begin } from "../state/history.ts";
import { fragmentOf, opened } from "../state/link.ts";
import { recall, remember } from "../state/storage.ts";
import { THEMES } from "../state/ui.ts";
import { chooseLanguage, textOf } from "../text/language.ts";
import { onKey } from "../view/keys.ts";

export function runPage(element: HTMLElement, session: Session): void {
  const applyPreference = (attribute: "lang" | "theme", value: string) => {
    element.setAttribute(attribute, value);
    document.documentElement.setAttribute(attribute === "lang" ? "lang" : "data-theme", value);
    document.title = textOf(element.lang).title;
  };
  applyPreference("lang", chooseLanguage(recall("lang")));
  applyPreference("theme", THEMES.find((theme) => theme === recall("theme")) ?? "auto");

  session.travel(begin(lastGame(session.game)));
  if (hasLink()) follow(session, (game) => session.travel(begin(game)));
  // A broken link stays in the address until the user moves on, so that it can be mended.
  if (!session.ui.trouble) keep(session.game);
  session.site = {
    address: new URL(".", location.href),
    keep,
    prefer(attribute, value) {
      applyPreference(attribute, value);
      remember(attribute, value);
    },
  };

  addEventListener("hashchange", () =>
    hasLink() ? follow(session, (game) => session.play(game)) : keep(session.game),
  );
  addEventListener("keydown", (event) => event.target !== element && onKey(session, event));
  addEventListener("load", workOffline);
}

function hasLink(): boolean {
  return location.hash.length > 1 || new URLSearchParams(location.search).has("board");
}

function follow(session: Session, use: (game: Game) => void): void {
  session.show({ sheet: null });
  try {
    use(opened(session.game, location.href));
  } catch (error) {
    session.fail("link", error);
  }
}

function lastGame(otherwise: Game): Game {
  try {
    const position = recall("position");
    return position ? opened(otherwise, position) : otherwise;
  } catch {
    return otherwise;
  }
}

function keep(game: Game): void {
  const fragment = fragmentOf(game);
  remember("position", fragment);
  // Without the query, which may hold an older position.
  const address = Object.assign(new URL(location.href), { search: "", hash: fragment });
  try {
    history.replaceState(null, "", address);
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
