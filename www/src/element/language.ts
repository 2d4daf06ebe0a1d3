// The language that an element should speak.

import type { Session } from "../session/session.ts";
import { chooseLanguage, loadLanguage, textAtHand } from "../text/language.ts";

/** How long a board waits for its language before it shows in English for the time being. */
const PATIENCE_MS = 1500;

/** If the language has to be fetched, returns the wait for it. */
export function applyLanguage(element: Element, session: Session): Promise<unknown> | null {
  const wanted = () => chooseLanguage(langAround(element));
  const language = wanted();
  if (textAtHand(language)) {
    session.show({ language });
    return null;
  }
  const show = (got: string) => wanted() === language && session.show({ language: got });
  const coming = loadLanguage(language).then(
    () => show(language),
    () => show("en"),
  );
  return Promise.race([coming, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/** `closest` stops at a shadow root, and a language does not. */
function langAround(element: Element): string | null {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  const near = element.closest("[lang]")?.getAttribute("lang");
  return near ?? (host instanceof Element ? langAround(host) : null);
}
