// What the author of a diagram or puzzle has added to the board.

import { html, nothing, type SVGTemplateResult } from "lit/html.js";
import { diagramOver } from "../../art/diagram.ts";
import { ranking } from "../../engine/insight.ts";
import type { Session } from "../../session/session.ts";
import { layoutOf, sizeOf } from "../../state/board.ts";
import { type Diagram, NO_DIAGRAM } from "../../state/diagram.ts";
import type { View } from "../parts.ts";

/** Nothing, once the reader of an advisor has gone on to another board. */
function diagramOf({ ui, game }: Session): Diagram {
  return ui.diagram.island === JSON.stringify(game.board.hexes) ? ui.diagram : NO_DIAGRAM;
}

/** Whether it is a diagram without the engine's advice, and so without a panel. */
export function bare({ ui }: Session): boolean {
  return ui.mode === "diagram" && ui.diagram.adviceHidden;
}

export function annotated(session: Session, pieces: SVGTemplateResult): SVGTemplateResult {
  const { game, ui, fresh, secret } = session;
  const starred = fresh && !secret ? ranking(fresh.advice).slice(0, 1) : [];
  const guessed = typeof ui.guess === "number" ? [ui.guess] : [];
  const covered = [...game.board.villages, ...starred.map(({ corner }) => corner), ...guessed];
  return diagramOver(layoutOf(sizeOf(game.board.hexes)), diagramOf(session), pieces, covered);
}

/** A puzzle has its caption in the panel, under the question. */
export function captionView(session: Session): View {
  const { caption } = diagramOf(session);
  const shown = caption && session.ui.mode !== "puzzle";
  return shown ? html`<p class="caption" dir="auto">${caption}</p>` : nothing;
}
