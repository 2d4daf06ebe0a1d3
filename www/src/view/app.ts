// The whole element, for each mode.

import { html, nothing } from "lit/html.js";
import { extent } from "../art/places.ts";
import { draftFacts } from "../session/draft.ts";
import { onTransfer } from "../session/files.ts";
import type { Session } from "../session/session.ts";
import { layoutFor } from "../state/board.ts";
import { isAtStage, seatToColor } from "../state/game.ts";
import { barView } from "./bar.ts";
import { boardView } from "./board/board.ts";
import { captionView, isBareDiagram } from "./board/diagram.ts";
import type { View } from "./controls.ts";
import { sheetView } from "./dialogs/sheet.ts";
import { entryScreen } from "./entry/screen.ts";
import { onKey } from "./keys.ts";
import { panelSpeech, panelView } from "./panel/panel.ts";
import { colorQuestionView, seatingView } from "./seating.ts";
import { nextStep, stepView } from "./step.ts";
import { stripView } from "./strip.ts";
import { singleTaps } from "./taps.ts";
import { troubleView } from "./trouble.ts";
import { aboveView, expansionView } from "./welcome.ts";

export function appView(session: Session): View {
  const { ui, site } = session;
  const takeIn = (event: Event) => onTransfer(session, event);
  const broken = ui.trouble?.during === "attribute";
  return html`<div class="app ${session.display} ${ui.theme} ${site ? "filling" : ""} ${isBareDiagram(session) ? "bare-board" : ""}"
    lang=${ui.language}
    @click=${singleTaps} @keydown=${(event: KeyboardEvent) => onKey(session, event)}
    @paste=${takeIn} @drop=${takeIn} @dragover=${takeIn}>
    ${broken ? troubleView(session) : workingView(session)}</div>`;
}

function workingView(session: Session): View {
  const { ui, game } = session;
  const { width, height } = extent(layoutFor(game.entry ?? game.board));
  const [parts, speech] = partsOf(session);
  return html`<div class="layout ${game.entry ? "entering" : ""}" .style=${`--aspect:${width / height}`}
      ?inert=${ui.sheet !== null}>
      ${session.display === "advisor" ? barView(session) : expansionView(session)}${parts}</div>
    ${captionView(session)}
    ${ui.sheet ? sheetView(session, ui.sheet) : nothing}
    ${session.display === "diagram" ? nothing : html`<p class="unseen speech" role="status">${speech}</p>`}`;
}

/** What is shown, and what is announced. */
function partsOf(session: Session): [View, string] {
  const { game, t } = session;
  if (game.entry) return entryScreen(session, game.entry);
  const draft = draftFacts(session);
  if (isBareDiagram(session)) return [boardView(session, draft), ""];
  const [board, panel] = [boardView(session, draft), panelView(session, draft)];
  const advice = panelSpeech(session, draft);
  if (session.display !== "advisor" || session.isPuzzle) return [html`${board}${panel}`, advice];
  const seating = isAtStage(game, "seating");
  const uncolored = !session.ui.study && seatToColor(game);
  const table = seating
    ? seatingView(session)
    : html`${stepView(session, draft)}${uncolored ? colorQuestionView(session, uncolored) : stripView(session, draft)}`;
  const step = seating ? t.welcome.howMany : nextStep(session, draft).words;
  // Silent while the engine thinks, so that the step is not announced twice.
  const speech = session.fresh ? `${step} ${advice}` : advice;
  return [html`${aboveView(session)}${board}${table}${panel}`, speech];
}
