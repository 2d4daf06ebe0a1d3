// One screen of the flow: a picture where the board would be, and a question in the panel.

import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { html, nothing } from "lit/html.js";
import type { Session } from "../session/session.ts";
import type { View } from "../view/parts.ts";
import css from "./flow.css";
import { page } from "./lent.ts";

export interface Screen {
  /** Differs from question to question. */
  readonly name: string;
  readonly sea: View;
  readonly ask: string;
  readonly hint?: string;
  /** The button beside the question. */
  readonly onward?: View;
  readonly answers?: View;
}

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** Each question gets new keys, so that a tap which bounces is not taken for a second answer. */
export function screenView(
  session: Session,
  { name, sea, ask, hint, onward, answers }: Screen,
): View {
  return html`${sea}<div class="panel keypad checking" role="group" aria-label=${session.t.bar.enter}
    tabindex="-1" data-home ${ref((panel) => panel && queueMicrotask(() => addStyles(panel)))}>
    ${page.troubleView(session)}
    ${keyed(
      name,
      html`<div class="head ask"><h2>${ask} ${hint ? html`<small>${hint}</small>` : nothing}</h2>${onward}</div>
        ${answers}`,
    )}</div>`;
}

/** As a constructed sheet, which a strict Content-Security-Policy allows. */
function addStyles(panel: Element): void {
  const owner = panel.ownerDocument;
  let sheet = sheets.get(owner);
  if (!sheet) {
    sheet = new (owner.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(owner, sheet);
  }
  const adopted = (panel.getRootNode() as ShadowRoot).adoptedStyleSheets;
  if (adopted && !adopted.includes(sheet)) adopted.push(sheet);
}
