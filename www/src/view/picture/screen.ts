// One screen of the flow: a picture where the board would be, and a question in the panel.

import { keyed } from "lit/directives/keyed.js";
import { html, nothing } from "lit/html.js";
import type { Session } from "../../session/session.ts";
import type { View } from "../controls.ts";
import { troubleView } from "../trouble.ts";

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

/** What is shown, and what is announced. */
export function screenParts(session: Session, screen: Screen): [View, string] {
  return [screenView(session, screen), `${screen.ask} ${screen.hint ?? ""}`];
}

/** Each question gets new keys, so that a tap which bounces is not taken for a second answer. */
function screenView(session: Session, { name, sea, ask, hint, onward, answers }: Screen): View {
  return html`${sea}<div class="panel keypad checking" role="group" aria-label=${session.t.bar.enter}
    tabindex="-1" data-home>
    ${troubleView(session)}
    ${keyed(
      name,
      html`<div class="head ask"><h2>${ask} ${hint ? html`<small>${hint}</small>` : nothing}</h2>${onward}</div>
        ${answers}`,
    )}</div>`;
}
