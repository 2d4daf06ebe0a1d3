// Everything said about the position, on screen and to a screen reader.

import { html, nothing } from "lit/html.js";
import type { Insight } from "../../engine/insight.ts";
import type { DraftFacts } from "../../session/draft.ts";
import { openAdvice } from "../../session/questions.ts";
import type { Session } from "../../session/session.ts";
import type { View } from "../controls.ts";
import { reviewSpeech, reviewView } from "../study/review.ts";
import {
  lastTryView,
  sideLineActions,
  studySpeech,
  studyView,
  undoneView,
} from "../study/study.ts";
import { troubleView, warningsView } from "../trouble.ts";
import { adviceSpeech, adviceView } from "./advice.ts";
import { inspectedChoice, inspectorSpeech, inspectorView } from "./inspector.ts";
import { practiceSpeech, practiceView } from "./practice.ts";
import { puzzleSpeech, puzzleView } from "./puzzle.ts";

export function panelView(session: Session, draft: DraftFacts): View {
  const { t, ui, display } = session;
  if (display === "diagram" && session.adviceHidden) return nothing;
  const studying = studyView(session, draft);
  const busy = (!session.fresh && !studying) || ui.choosingPuzzle;
  const point = (event: Event) => pointAt(session, event);
  return html`<div class="panel" role="group" aria-label=${t.advice.label} tabindex=${display === "advisor" ? 0 : -1}
    aria-busy=${busy} data-home @pointerover=${point} @pointerleave=${point} @focusin=${point} @focusout=${point}>
    ${ui.sheet ? nothing : troubleView(session)}
    <div class="notes">${ui.selected === null ? nothing : inspectorView(session, draft, ui.selected)}</div>
    ${
      inspectedChoice(session) && !session.isPuzzle
        ? nothing
        : html`${ui.heat ? html`<p class="hint">${heatLegend(session)}</p>` : nothing}
          ${undoneView(session)}${lastTryView(session, draft)}${studying ?? positionView(session)}${sideLineActions(session)}`
    }</div>`;
}

function positionView(session: Session): View {
  const { t, ui, shown, display } = session;
  // Older advice stays up while the engine thinks, so that the panel does not blink.
  const alike = !session.isPuzzle && session.insight?.game.mode.kind === shown.mode.kind;
  const insight = ui.choosingPuzzle ? null : alike ? session.insight : session.fresh;
  if (!insight) return html`<h2>${ui.choosingPuzzle ? t.daily.preparing : t.advice.thinking}</h2>`;
  // The advisor says this where it explains the chance.
  const estimated =
    shown.mode.kind !== "advisor" &&
    !session.adviceHidden &&
    (insight.outcome || insight.advice.criterion === "best");
  const stale = insight !== session.fresh;
  return html`${stale ? html`<p class="thinking" aria-hidden="true">${t.advice.thinking}</p>` : nothing}
    ${display === "advisor" ? warningsView(session, insight.advice.warnings) : nothing}${insightView(session, insight)}
    ${estimated ? html`<p class="hint">${t.advice.estimate}</p>` : nothing}`;
}

function insightView(session: Session, insight: Insight): View {
  const { game, outcome } = insight;
  if (game.mode.kind === "practice") return practiceView(session, insight);
  if (outcome) return reviewView(session, game, outcome);
  return (session.isPuzzle ? puzzleView : adviceView)(session, insight);
}

export function panelSpeech(session: Session, draft: DraftFacts): string {
  const { t, ui, fresh } = session;
  if (ui.selected !== null) return inspectorSpeech(session, draft, ui.selected);
  if (!fresh || ui.moving !== null || ui.choosingPuzzle) return "";
  const studying = studySpeech(session, draft);
  if (studying !== undefined) return studying;
  if (fresh.game.mode.kind === "practice") return practiceSpeech(session, fresh);
  if (fresh.outcome) return reviewSpeech(t, fresh.game, fresh.outcome);
  return session.isPuzzle ? puzzleSpeech(session, fresh) : adviceSpeech(t, fresh);
}

/** Rings the corner whose name is under the pointer or has the focus. */
function pointAt(session: Session, event: Event): void {
  // A finger leaves as soon as it is lifted, and the ring is to stay until the next tap.
  if (event.type === "pointerleave" && (event as PointerEvent).pointerType !== "mouse") return;
  const target = event.target as Element;
  const named = target.closest<HTMLElement>("[data-points-at]");
  if (event.type === "focusout" && Number(named?.dataset.pointsAt) !== session.ui.pointed) return;
  const arrived = event.type === "pointerover" || event.type === "focusin";
  const pointed = arrived && named ? Number(named.dataset.pointsAt) : null;
  const tapped = event.type === "focusin" && !target.matches(":focus-visible");
  if (!tapped && pointed !== session.ui.pointed) session.show({ pointed });
}

function heatLegend(session: Session): string {
  const { t, shown } = session;
  const heated = openAdvice(session)?.waitingFor == null ? "production" : shown.criterion;
  return t.legend.heat(heated === "best" ? t.review.chances : t.table.criteria[heated]);
}
