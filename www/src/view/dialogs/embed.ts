// The sheet that gives the position as a snippet for another site.

import { html } from "lit/html.js";
import { boardCode } from "../../../../js/engine.ts";
import type { Session } from "../../session/session.ts";
import { mySeat, newGame } from "../../state/game.ts";
import { fragmentOf } from "../../state/link.ts";
import { select, type View } from "../parts.ts";
import { copiedView, copyable } from "./share.ts";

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
