// The entry of www/osadnici.js. On any other site it defines the element and does nothing else.

import { askedBeside } from "../beside.ts";
import { defineElement, sessionOf } from "../element/element.ts";
import { chooseLanguage, loadLanguage, textOf } from "../text/language.ts";
import { runFrame } from "./frame.ts";
import { runPage } from "./page.ts";

defineElement();

const role = document.currentScript?.getAttribute("data-osadnici-site");
const element = document.querySelector("osadnici-board");
const session = element && sessionOf(element);
if (session && role === "frame") runFrame(element, session);
if (session && role === "page") {
  runPage(element, session);
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage([...askedBeside]));
}
if (element && !session && role) sayUnable(element);

/** The element has no session only if the engine could not start. */
async function sayUnable(place: Element): Promise<void> {
  const lang = await loadLanguage(chooseLanguage());
  const textContent = textOf(lang).share.noEngine;
  place.replaceChildren(
    Object.assign(document.createElement("p"), { role: "alert", lang, textContent }),
  );
}
