// Everything said about the position, on screen and to a screen reader.

import { html, nothing } from "lit/html.js";
import type { Problem } from "../../../../js/engine.ts";
import type { Insight } from "../../engine/insight.ts";
import type { DraftFacts } from "../../session/draft.ts";
import type { Session } from "../../session/session.ts";
import { RESOURCES } from "../../state/board.ts";
import { sayProblem, type Text } from "../../text/language.ts";
import { openAdvice } from "../board/marks.ts";
import { button, meter, terrainIcon, type View } from "../parts.ts";
import { troubleView } from "../trouble.ts";
import { adviceSpeech, adviceView } from "./advice.ts";
import { inspectorSpeech, inspectorView } from "./inspector.ts";
import { practiceView, puzzleView, quizSpeech } from "./quiz.ts";
import { reviewSpeech, reviewView } from "./review.ts";

export function panelView(session: Session, draft: DraftFacts): View {
  const { t, ui } = session;
  // Older advice stays up while the engine thinks, so that the panel does not blink.
  const insight = ui.mode === "puzzle" ? session.fresh : session.insight;
  const whole = ui.mode === "advisor";
  const estimated = insight && (insight.review || insight.advice.criterion === "best");
  const heated = openAdvice(session)?.waitingFor == null ? "production" : session.game.criterion;
  const legend = t.board.heatOf(heated === "best" ? t.board.chances : t.table.criteria[heated]);
  return html`<div class="panel" role="group" aria-label=${t.advice.label} tabindex=${whole ? 0 : -1}
    aria-busy=${!session.fresh} data-home>
    ${ui.sheet ? nothing : troubleView(session)}<div class="notes">${noteView(session, draft)}</div>
    ${ui.heat ? html`<p class="hint">${legend}</p>` : nothing}
    ${whole ? warningsView(t, insight?.advice.warnings ?? []) : nothing}
    ${insight ? mainView(session, insight) : html`<h2>${t.advice.thinking}</h2>`}
    ${whole ? productionView(t, draft) : nothing}
    ${estimated ? html`<p class="hint">${t.advice.estimate}</p>` : nothing}</div>`;
}

export function panelSpeech(session: Session, draft: DraftFacts): string {
  const { t, ui, fresh } = session;
  if (ui.selected !== null) return inspectorSpeech(session, draft, ui.selected);
  if (ui.moving !== null) return t.board.moving(draft.ownerOf(ui.moving));
  if (!fresh) return "";
  const over = fresh.review ? reviewSpeech(t, fresh.game, fresh.review) : "";
  if (fresh.game.practice) return `${quizSpeech(session, fresh)} ${over}`;
  if (ui.mode === "puzzle" && ui.guess !== "given up" && !over) return quizSpeech(session, fresh);
  return over || adviceSpeech(t, fresh);
}

function mainView(session: Session, insight: Insight): View {
  const { game, review } = insight;
  const reviewed = review ? reviewView(session, game, review) : nothing;
  if (game.practice) return html`${practiceView(session, insight)}${reviewed}`;
  if (review) return reviewed;
  return (session.ui.mode === "puzzle" ? puzzleView : adviceView)(session, insight);
}

/** What the next tap on the board will do, when that is not to build, or what the last one found. */
function noteView(session: Session, draft: DraftFacts): View {
  const { t, ui } = session;
  const inspected = ui.selected === null ? nothing : inspectorView(session, draft, ui.selected);
  const note = (words: string, end: () => void) =>
    html`<p class="note head"><b>${words}</b>${button(t.bar.cancel, end)}</p>`;
  if (ui.moving !== null) {
    const cancel = () => session.show({ moving: null, selected: null });
    return html`${note(t.board.moving(draft.ownerOf(ui.moving)), cancel)}${inspected}`;
  }
  if (ui.selected !== null || !ui.inspecting) return inspected;
  return note(t.board.inspecting, () => session.show({ inspecting: false }));
}

function warningsView(t: Text, warnings: readonly Problem[]): View {
  if (warnings.length === 0) return nothing;
  return html`<details class="warnings"><summary>${t.advice.unusual(warnings.length)}</summary>
    <ul>${warnings.map((warning) => html`<li>${sayProblem(t, warning)}</li>`)}</ul></details>`;
}

function productionView(t: Text, { resourcePips }: DraftFacts): View {
  const most = Math.max(1, ...Object.values(resourcePips));
  const bars = RESOURCES.map(
    (resource) => html`<li>${terrainIcon(resource)}<span class="what">${t.terrain[resource]}</span>
      ${meter(resourcePips[resource] / most, resource)}<b>${resourcePips[resource]}</b></li>`,
  );
  return html`<h3>${t.board.production}</h3>
    <ul class="bars" aria-label=${t.board.production}>${bars}</ul>`;
}
