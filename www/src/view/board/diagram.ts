// What the author of a diagram or puzzle has added to the board.

import { html, nothing, type SVGTemplateResult } from "lit/html.js";
import { diagramOver } from "../../art/diagram.ts";
import { ranking } from "../../engine/ranking.ts";
import type { Session } from "../../session/session.ts";
import { layoutFor } from "../../state/board.ts";
import { type Diagram, islandKey, NO_DIAGRAM } from "../../state/diagram.ts";
import { describeMarks } from "../../text/island.ts";
import type { View } from "../controls.ts";

/** Nothing, once the reader of an advisor has gone on to another board. */
function diagramOf({ ui, game }: Session): Diagram {
  return ui.diagram.island === islandKey(game.board) ? ui.diagram : NO_DIAGRAM;
}

/** Whether it is a diagram without the engine's advice, and so without a panel. */
export function isBareDiagram({ ui, display }: Session): boolean {
  return display === "diagram" && ui.diagram.adviceHidden;
}

export function annotated(session: Session, pieces: SVGTemplateResult): SVGTemplateResult {
  const { shown: game, ui, fresh, adviceHidden } = session;
  const starred = fresh && !adviceHidden ? ranking(fresh.advice).slice(0, 1) : [];
  const guessed = typeof ui.guess === "number" ? [ui.guess] : [];
  const covered = [
    ...game.board.villages,
    ...starred.map(({ corner }) => corner),
    ...guessed,
    ...(adviceHidden ? [] : ui.diagram.answer),
  ];
  return diagramOver(layoutFor(game.board), diagramOf(session), pieces, covered);
}

/** The caption, and the marks for a screen reader. A puzzle has its caption in the panel, under the question. */
export function captionView(session: Session): View {
  const { t, game } = session;
  const diagram = diagramOf(session);
  const said = describeMarks(t, game.board, diagram);
  const shown = diagram.caption && session.display !== "puzzle";
  return html`${said ? html`<p class="unseen marks-said">${said}</p>` : nothing}
    ${shown ? html`<p class="caption" dir="auto">${diagram.caption}</p>` : nothing}`;
}
