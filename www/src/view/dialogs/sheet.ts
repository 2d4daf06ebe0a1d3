// A dialog over the board. It covers only the element, so a host page stays usable.

import { html } from "lit/html.js";
import type { Session } from "../../session/session.ts";
import type { Sheet } from "../../state/ui.ts";
import type { Text } from "../../text/language.ts";
import { button, type View } from "../controls.ts";
import { openSheet } from "./commands.ts";
import { embedView } from "./embed.ts";
import { menuView } from "./menu.ts";
import { openView } from "./open.ts";
import { recordView } from "./record.ts";
import { rulesView } from "./rules.ts";
import { setupView } from "./setup.ts";
import { shareView } from "./share.ts";
import { tableView } from "./table.ts";

interface SheetView {
  title(t: Text): string;
  view(session: Session): View;
}

const SHEETS: Record<Sheet, SheetView> = {
  open: { title: (t) => t.menu.open, view: openView },
  menu: { title: (t) => t.bar.menu, view: menuView },
  table: { title: (t) => t.table.title, view: tableView },
  rules: { title: (t) => t.rules.title, view: rulesView },
  record: { title: (t) => t.record.title, view: recordView },
  setup: { title: (t) => t.fair.title, view: setupView },
  share: { title: (t) => t.menu.keep, view: shareView },
  embed: { title: (t) => t.menu.embed, view: embedView },
};

export function sheetView(session: Session, sheet: Sheet): View {
  const { t } = session;
  const { title, view } = SHEETS[sheet];
  const close = () => openSheet(session, null);
  return html`<div class="veil" @click=${close}></div>
    <div class="sheet" data-sheet=${sheet} role="dialog" aria-label=${title(t)} tabindex="-1" data-home>
      <div class="head"><h2>${title(t)}</h2>${button(t.bar.close, close, "bare", "close")}</div>
      ${view(session)}</div>`;
}
