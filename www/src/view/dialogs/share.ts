// The sheets that take a board in and give it out as a link, a code or a snippet.

import { html } from "lit/html.js";
import { boardCode } from "../../../js/engine.ts";
import { copy, open } from "../actions/files.ts";
import type { Session } from "../session.ts";
import { mySeat, newGame } from "../state/game.ts";
import { fragmentOf } from "../state/link.ts";
import { button, select, type View } from "./parts.ts";
import { troubleView } from "./trouble.ts";

/** A link, or in a guest, which knows no address of ours, the board code. */
export function shared({ site, game }: Session): string {
  return site ? `${pageOf(site.address)}${fragmentOf(game)}` : boardCode(game.board);
}

/** A folder on a disk does not open its index by itself. */
function pageOf(address: URL): string {
  return `${address}${address.protocol === "file:" ? "index.html" : ""}`;
}

export function openView(session: Session): View {
  const { t } = session;
  const area = (event: Event) =>
    (event.target as Element).closest(".sheet")?.querySelector("textarea");
  const choose = async (event: Event) => {
    const input = event.target as HTMLInputElement;
    if (input.files?.[0]) await open(session, input.files[0]);
    // So that the same file, once mended, can be chosen again.
    input.value = "";
  };
  return html`<label class="field">${t.share.paste}
      <textarea rows="7" spellcheck="false" autocapitalize="off" data-home></textarea></label>
    ${troubleView(session)}
    <p class="buttons">
      ${button(t.share.open, (event) => open(session, area(event)?.value ?? ""), "primary")}
      <label class="button">${t.share.file}<input class="unseen" type="file" @change=${choose}></label></p>`;
}

export function shareView(session: Session): View {
  const { t, site, game } = session;
  return html`${site ? copyable(session, t.share.link, shared(session)) : ""}
    ${copyable(session, t.share.code, boardCode(game.board))}${copiedView(session)}`;
}

export function embedView(session: Session): View {
  const { t, ui, game, site } = session;
  const { board } = game;
  const player = mySeat(game);
  const mode = ui.embedAs === "advisor" ? null : ui.embedAs;
  const criterion = game.criterion === "best" ? null : game.criterion;
  const attributes = Object.entries({ mode, player, criterion, board: boardCode(board) })
    .map(([name, value]) => (value ? ` ${name}="${value}"` : ""))
    .join("");
  const script = `<script src="${site?.address}osadnici.js"></script>
<osadnici-board${attributes}></osadnici-board>`;
  const fragment = fragmentOf({ ...newGame(), board, player, criterion: game.criterion }, { mode });
  const frame = `<iframe src="${site?.address}embed.html${fragment}" sandbox="allow-scripts"
  width="100%" height="640" title="Osadníci"></iframe>`;
  return html`${select(t.share.show, t.share.modes, ui.embedAs, (embedAs) => session.show({ embedAs, copied: null }))}
    ${copyable(session, t.share.script, script)}${copyable(session, t.share.frame, frame)}
    ${copiedView(session)}`;
}

function copyable(session: Session, label: string, text: string): View {
  const selectAll = (event: Event) => (event.target as HTMLTextAreaElement).select();
  return html`<div role="group" aria-label=${label}><label class="field">${label}
      <textarea readonly rows=${text.length > 150 ? 5 : 3} .value=${text} @focus=${selectAll}></textarea></label>
    ${button(session.t.share.copy, () => copy(session, text))}</div>`;
}

function copiedView({ t, ui }: Session): View {
  const words = ui.copied === null ? "" : ui.copied ? t.share.copied : t.share.copyYourself;
  return html`<p class="copied" role="status">${words}</p>`;
}
