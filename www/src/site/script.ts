// The entry of www/osadnici.js. On any other site it defines the element and does nothing else.

import { compileAhead } from "../../../js/engine.ts";
import { defineElement, sessionOf } from "../element/element.ts";
import { prepareWorker } from "../engine/thinker.ts";
import { chooseLanguage, loadLanguage, textOf } from "../text/language.ts";
import { runFrame } from "./frame.ts";
import { runPage } from "./page.ts";

const role = document.currentScript?.getAttribute("data-osadnici-site");
// A host's next script may use the element, so there it is defined at once.
if (role) startOwnPage(role);
else defineElement();

/** Unpacks the engine off the main thread while the worker starts, and then shows the board. */
async function startOwnPage(role: string): Promise<void> {
  const element = document.querySelector("osadnici-board");
  if (!element) return;
  prepareWorker();
  try {
    await compileAhead();
  } catch {
    return sayUnable(element);
  }
  defineElement();
  const session = sessionOf(element);
  if (!session) return sayUnable(element);
  (role === "frame" ? runFrame : runPage)(element, session);
}

/** For a browser in which the engine cannot start. */
async function sayUnable(place: Element): Promise<void> {
  const wanted = chooseLanguage();
  const lang = await loadLanguage(wanted).then(
    () => wanted,
    () => "en",
  );
  const textContent = textOf(lang).share.noEngine;
  place.replaceChildren(
    Object.assign(document.createElement("p"), { role: "alert", lang, textContent }),
  );
}
