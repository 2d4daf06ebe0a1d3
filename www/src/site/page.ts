// index.html: the board owns the page, so it also has the address, the storage and the keyboard.

import { onTransfer } from "../session/files.ts";
import type { Session } from "../session/session.ts";
import { recall, remember } from "../state/storage.ts";
import { THEMES } from "../state/ui.ts";
import { chooseLanguage, loadLanguage, textOf } from "../text/language.ts";
import { onKey } from "../view/keys.ts";
import { closeSheetsOnBack } from "./back.ts";
import { keepForOffline, protectStorage } from "./offline.ts";
import { type Address, startVisit } from "./visit.ts";

export function runPage(element: HTMLElement, session: Session): void {
  const applyTheme = (theme: string) => {
    element.setAttribute("theme", theme);
    document.documentElement.setAttribute("data-theme", theme);
  };
  let wantedLanguage = chooseLanguage(recall("lang"));
  /** Changes the language once its text is here. Otherwise it says why not, and changes nothing. */
  const applyLanguage = async (language: string) => {
    wantedLanguage = language;
    try {
      await loadLanguage(language);
    } catch (error) {
      if (wantedLanguage !== language) return false;
      session.show({ sheet: null });
      session.fail("other", error);
      return false;
    }
    if (wantedLanguage !== language) return false;
    element.lang = document.documentElement.lang = language;
    session.show({ language });
    document.title = textOf(language).title;
    return true;
  };
  element.lang = wantedLanguage;
  applyLanguage(wantedLanguage);
  applyTheme(THEMES.find((theme) => theme === recall("theme")) ?? "auto");

  const followAddress = startVisit(session, addressBar, async (attribute, value) => {
    if (attribute === "theme") applyTheme(value);
    else if (!(await applyLanguage(value))) return;
    remember(attribute, value);
  });
  protectStorage(session);
  closeSheetsOnBack(session);

  addEventListener("hashchange", followAddress);
  addEventListener("keydown", (event) => event.target !== element && onKey(session, event));
  for (const type of ["paste", "dragover", "drop"]) {
    addEventListener(type, (event) => event.target !== element && onTransfer(session, event));
  }
  // Not before the first advice is on its way, with which it would compete.
  setTimeout(keepForOffline);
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
