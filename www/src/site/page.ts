// index.html: the board owns the page, so it also has the address, the storage and the keyboard.

import { onTransfer } from "../session/files.ts";
import type { Session } from "../session/session.ts";
import { recall, remember } from "../state/storage.ts";
import { THEMES } from "../state/ui.ts";
import { chooseLanguage, loadLanguage, textOf } from "../text/language.ts";
import { onKey } from "../view/keys.ts";
import { closeSheetsOnBack } from "./back.ts";
import { type Address, startVisit } from "./visit.ts";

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

  const followAddress = startVisit(session, addressBar, (attribute, value) => {
    applyPreference(attribute, value);
    remember(attribute, value);
  });
  closeSheetsOnBack(session);

  addEventListener("hashchange", followAddress);
  addEventListener("keydown", (event) => event.target !== element && onKey(session, event));
  for (const type of ["paste", "dragover", "drop"]) {
    addEventListener(type, (event) => event.target !== element && onTransfer(session, event));
  }
  addEventListener("load", workOffline);
}

const addressBar: Address = {
  read: () => new URL(location.href),
  write(fragment) {
    const address = Object.assign(new URL(location.href), { search: "", hash: fragment });
    try {
      if (address.href !== location.href) history.replaceState(history.state, "", address);
    } catch {
      // Safari refuses after a hundred changes in quick succession. The next one catches up.
    }
  },
};

function workOffline(): void {
  if (!location.protocol.startsWith("http")) return;
  // Added here because a page opened from a file may not fetch a manifest.
  const manifest = { rel: "manifest", href: "manifest.webmanifest" };
  document.head.append(Object.assign(document.createElement("link"), manifest));
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}
