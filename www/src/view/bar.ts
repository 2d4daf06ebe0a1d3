// The bar across the top.

import { html, nothing } from "lit/html.js";
import { glyph } from "../art/glyphs.ts";
import { playEntry } from "../session/entry.ts";
import type { Session } from "../session/session.ts";
import { button, type View } from "./controls.ts";
import { commands, enterButton, openSheet } from "./dialogs/commands.ts";
import { isSample } from "./welcome.ts";

export function barView(session: Session): View {
  const { game, history, t } = session;
  // Not `disabled`, which would drop the keyboard's focus at the last step.
  const stepButton = (name: "undo" | "redo", steps: readonly unknown[]) =>
    html`<button class="button bare repeating" title=${t.bar[name]} aria-disabled=${steps.length === 0}
      @click=${() => session[name]()}>${glyph(name)}<span>${t.bar[name]}</span></button>`;
  const untouched = history.past.length + history.future.length === 0;
  const sample = isSample(session);
  const { fair, practice, daily } = commands(session, "quiet roomy");
  const ways = game.entry
    ? button(t.bar.cancel, () => playEntry(session, null))
    : html`${sample ? nothing : enterButton(session, "")}${fair}${practice}${daily}`;
  return html`<div class="bar">
    <span class="brand ${sample ? "named" : ""}"><svg viewBox="-50 -54 100 108" aria-hidden="true">
      <path d="M0-46 40-23v46L0 46-40 23v-46z"/><path d="M0-25 21-5v26h-42V-5z"/></svg>
      <span translate="no">Osadníci</span></span>
    ${ways}<span class="gap"></span>
    ${untouched || session.ui.study ? nothing : html`${stepButton("undo", history.past)}${stepButton("redo", history.future)}`}
    ${button(t.bar.menu, () => openSheet(session, "menu"), "bare", "menu")}
  </div>`;
}
