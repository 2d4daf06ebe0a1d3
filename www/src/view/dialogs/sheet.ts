// A dialog over the board. It covers only the element, so a host page stays usable.

import { html } from "lit/html.js";
import type { Session } from "../../session/session.ts";
import type { Sheet } from "../../state/ui.ts";
import { button, type View } from "../parts.ts";
import { openSheet } from "./commands.ts";
import { embedView } from "./embed.ts";
import { menuView } from "./menu.ts";
import { openView } from "./open.ts";
import { shareView } from "./share.ts";

const VIEWS = { menu: menuView, open: openView, share: shareView, embed: embedView };

export function sheetView(session: Session, sheet: Sheet): View {
  const { t } = session;
  const titles = { menu: t.bar.menu, open: t.menu.open, share: t.menu.keep, embed: t.menu.embed };
  const close = () => openSheet(session, null);
  return html`<div class="veil" @click=${close}></div>
    <div class="sheet" role="dialog" aria-label=${titles[sheet]} tabindex="-1" data-home>
      <div class="head"><h2>${titles[sheet]}</h2>${button(t.bar.close, close, "bare", "close")}</div>
      ${VIEWS[sheet](session)}</div>`;
}
