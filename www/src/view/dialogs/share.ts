// The sheet that gives the position as a link and a code.

import { html } from "lit/html.js";
import { boardCode } from "../../../../js/engine.ts";
import { copy } from "../../session/files.ts";
import type { Session } from "../../session/session.ts";
import { fragmentOf } from "../../state/link.ts";
import { button, type View } from "../controls.ts";

/** A link, or in an embedded board, which knows no address of ours, the board code. */
export function shared({ site, game }: Session): string {
  return site ? `${pageOf(site.address)}${fragmentOf(game)}` : boardCode(game.board);
}

/** A folder on a disk does not open its index by itself. */
function pageOf(address: URL): string {
  return `${address}${address.protocol === "file:" ? "index.html" : ""}`;
}

export function shareView(session: Session): View {
  const { t, site, game } = session;
  return html`${site ? copyable(session, t.share.link, shared(session)) : ""}
    ${copyable(session, t.share.code, boardCode(game.board))}${copiedView(session)}`;
}

export function copyable(session: Session, label: string, text: string): View {
  const selectAll = (event: Event) => (event.target as HTMLTextAreaElement).select();
  return html`<div role="group" aria-label=${label}><label class="field">${label}
      <textarea readonly rows=${text.length > 150 ? 5 : 3} .value=${text} @focus=${selectAll}></textarea></label>
    ${button(session.t.share.copy, () => copy(session, text))}</div>`;
}

export function copiedView({ t, ui }: Session): View {
  const words = ui.copied === null ? "" : ui.copied ? t.share.copied : t.share.copyYourself;
  return html`<p class="copied" role="status">${words}</p>`;
}
