// The whole element, for each mode.

import { html, nothing } from "lit/html.js";
import { draftFacts } from "../session/draft.ts";
import type { Session } from "../session/session.ts";
import { barView } from "./bar.ts";
import { boardView } from "./board/board.ts";
import { sheetView } from "./dialogs/sheet.ts";
import { entryBoardView } from "./entry/board.ts";
import { entryPanelView, entrySpeech, stepsView } from "./entry/panel.ts";
import { onKey } from "./keys.ts";
import { panelSpeech, panelView } from "./panel/panel.ts";
import type { View } from "./parts.ts";
import { settingsView, stripView } from "./table.ts";
import { singleTaps } from "./taps.ts";
import { troubleView } from "./trouble.ts";

export function appView(session: Session): View {
  const { ui, site } = session;
  const broken = ui.trouble?.during === "attribute";
  return html`<div class="app ${ui.mode} ${ui.theme} ${site ? "filling" : ""}" lang=${ui.language}
    @click=${singleTaps} @keydown=${(event: KeyboardEvent) => onKey(session, event)}>
    ${broken ? troubleView(session) : workingView(session)}</div>`;
}

function workingView(session: Session): View {
  const { ui } = session;
  const [parts, speech] = partsOf(session);
  return html`<div class="layout" ?inert=${ui.sheet !== null}>
      ${ui.mode === "advisor" ? barView(session) : nothing}${parts}</div>
    ${ui.sheet ? sheetView(session, ui.sheet) : nothing}
    ${ui.mode === "diagram" ? nothing : html`<p class="unseen speech" role="status">${speech}</p>`}`;
}

/** What is shown, and what is announced. */
function partsOf(session: Session): [View, string] {
  const { game, ui, t } = session;
  const { entry } = game;
  if (entry) {
    const parts = [stepsView, entryBoardView, entryPanelView].map((view) => view(session, entry));
    return [html`${parts}`, entrySpeech(t, entry)];
  }
  const draft = draftFacts(session);
  const views =
    ui.mode === "advisor"
      ? [settingsView, boardView, stripView, panelView]
      : [boardView, panelView];
  return [html`${views.map((view) => view(session, draft))}`, panelSpeech(session, draft)];
}
