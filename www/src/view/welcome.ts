// What stands above the board: on a first visit what this is, and any setting that is unusual.

import { html, nothing } from "lit/html.js";
import type { Session } from "../session/session.ts";
import { isAtStage } from "../state/game.ts";
import { button, type View } from "./controls.ts";
import { enterButton, openSheet } from "./dialogs/commands.ts";
import { unusualRules } from "./dialogs/rules.ts";

/**
 * Only on our own page, since a host introduces its board itself. Whoever has chosen a fixed criterion
 * needs the room for its second list.
 */
export function isSample({ game, site }: Session): boolean {
  return isAtStage(game, "sample") && !game.entry && !!site?.prefer && game.criterion === "best";
}

function introView(session: Session): View {
  if (!isSample(session) || session.ui.inspecting) return nothing;
  const { what, sample } = session.t.welcome;
  return html`<div class="intro"><p><b>${what}</b> ${sample}</p>${enterButton(session, "primary")}</div>`;
}

/** What is set otherwise than usual, since it changes the advice and is else out of sight. */
function unusualView(session: Session): View {
  const { game, t } = session;
  const said = [
    // While the game is being asked for, a line that came and went would move the buttons.
    !isAtStage(game, "seating") && expansionName(session),
    ...unusualRules(t, game.board),
  ].filter(Boolean);
  if (said.length === 0) return nothing;
  return button(said.join(" · "), () => openSheet(session, "table"), "quiet unusual");
}

function expansionName({ game, t }: Session): string | undefined {
  const expansion = game.board.rules?.expansion;
  return expansion ? t.expansions[expansion] : undefined;
}

export function aboveView(session: Session): View {
  return html`<div class="above">${introView(session)}${unusualView(session)}</div>`;
}

/** For a host's diagram or puzzle, which has no settings to open. */
export function expansionView(session: Session): View {
  const name = expansionName(session);
  return name ? html`<p class="above expansion">${name}</p>` : nothing;
}
