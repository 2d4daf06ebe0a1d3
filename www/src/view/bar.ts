// The bar across the top.

import { html, nothing } from "lit/html.js";
import { glyph } from "../art/glyphs.ts";
import { enter } from "../session/entry.ts";
import type { Session } from "../session/session.ts";
import { sizeOf } from "../state/board.ts";
import { blankEntry } from "../state/entry.ts";
import { redo, undo } from "../state/history.ts";
import { commands, openSheet } from "./dialogs/commands.ts";
import { button, type View } from "./parts.ts";

export function barView(session: Session): View {
  const { game, history, t } = session;
  // Not `disabled`, which would drop the keyboard's focus at the last step.
  const travel = (name: "undo" | "redo", to: typeof history) =>
    html`<button class="button bare repeating" title=${t.bar[name]} aria-disabled=${to === history}
      @click=${() => to !== history && session.travel(to)}>${glyph(name)}<span>${t.bar[name]}</span></button>`;
  const begin = () => enter(session, blankEntry(sizeOf(game.board.hexes)));
  const { random, practice, open, share, embed } = commands(session, "quiet roomy");
  return html`<div class="bar">
    <span class="brand"><svg viewBox="-50 -54 100 108" aria-hidden="true">
      <path d="M0-46 40-23v46L0 46-40 23v-46z"/><path d="M0-25 21-5v26h-42V-5z"/></svg>
      <span translate="no">Osadníci</span></span>
    ${game.entry ? button(t.bar.cancel, () => enter(session, null)) : button(t.bar.enter, begin, "primary")}
    ${game.entry ? nothing : html`${random}${practice}${open}`}
    <span class="gap"></span>
    ${travel("undo", undo(history))}${travel("redo", redo(history))}
    ${game.entry ? nothing : html`${share}${embed}${button(t.bar.menu, () => openSheet(session, "menu"), "bare", "menu")}`}
  </div>`;
}
