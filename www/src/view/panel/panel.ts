// Everything said about the position, on screen and to a screen reader.

import { html, nothing } from "lit/html.js";
import type { Insight } from "../../engine/insight.ts";
import type { DraftFacts } from "../../session/draft.ts";
import type { Session } from "../../session/session.ts";
import { openAdvice } from "../board/marks.ts";
import type { View } from "../parts.ts";
import { troubleView, warningsView } from "../trouble.ts";
import { adviceSpeech, adviceView } from "./advice.ts";
import { forecastView } from "./forecast.ts";
import { inspectorSpeech, inspectorView } from "./inspector.ts";
import { legendView } from "./legend.ts";
import { practiceSpeech, practiceView } from "./practice.ts";
import { puzzleSpeech, puzzleView } from "./puzzle.ts";
import { reviewSpeech, reviewView } from "./review.ts";

export function panelView(session: Session, draft: DraftFacts): View {
  const { t, ui, game } = session;
  if (session.display === "diagram" && session.adviceHidden) return nothing;
  // Older advice stays up while the engine thinks, so that the panel does not blink.
  const alike = !session.isPuzzle && session.insight?.game.mode.kind === game.mode.kind;
  const insight = ui.preparing ? null : alike ? session.insight : session.fresh;
  const whole = session.display === "advisor";
  const open = whole && !session.isPuzzle && game.mode.kind !== "practice" && !ui.preparing;
  const estimated = insight && (insight.review || insight.advice.criterion === "best");
  const waiting = ui.preparing ? t.daily.preparing : t.advice.thinking;
  return html`<div class="panel" role="group" aria-label=${t.advice.label} tabindex=${whole ? 0 : -1}
    aria-busy=${!session.fresh || ui.preparing} data-home>
    ${ui.sheet ? nothing : troubleView(session)}
    <div class="notes">${ui.selected === null ? nothing : inspectorView(session, draft, ui.selected)}</div>
    ${ui.heat ? html`<p class="hint">${heatLegend(session)}</p>` : nothing}
    ${whole ? warningsView(session, insight?.advice.warnings ?? []) : nothing}
    ${open && draft.next && game.criterion === "best" ? forecastView(session) : nothing}
    ${insight ? mainView(session, insight) : html`<h2>${waiting}</h2>`}
    ${whole ? legendView(session, draft) : nothing}
    ${estimated && !session.adviceHidden ? html`<p class="hint">${t.advice.estimate}</p>` : nothing}</div>`;
}

export function panelSpeech(session: Session, draft: DraftFacts): string {
  const { t, ui, fresh } = session;
  if (ui.selected !== null) return inspectorSpeech(session, draft, ui.selected);
  if (!fresh || ui.moving !== null || ui.preparing) return "";
  if (fresh.game.mode.kind === "practice") return practiceSpeech(session, fresh);
  if (fresh.review) return reviewSpeech(t, fresh.game, fresh.review);
  return session.isPuzzle ? puzzleSpeech(session, fresh) : adviceSpeech(t, fresh);
}

function mainView(session: Session, insight: Insight): View {
  const { game, review } = insight;
  if (game.mode.kind === "practice") return practiceView(session, insight);
  if (review) return reviewView(session, game, review);
  return (session.isPuzzle ? puzzleView : adviceView)(session, insight);
}

function heatLegend(session: Session): string {
  const { t, game } = session;
  const heated = openAdvice(session)?.waitingFor == null ? "production" : game.criterion;
  return t.legend.heat(heated === "best" ? t.review.chances : t.table.criteria[heated]);
}
