// Why a corner is not the advised one: the few things that account for the gap.

import { html, nothing } from "lit/html.js";
import type { Seat } from "../../../../js/engine.ts";
import type { Session } from "../../session/session.ts";
import type { Board } from "../../state/board.ts";
import { capital } from "../../text/language.ts";
import { shortName } from "../../text/names.ts";
import { phraseReason, type Said } from "../../text/reasons.ts";
import type { View } from "../parts.ts";
import { awaited } from "./awaited.ts";
import { saidView } from "./label.ts";

const ONE_PLACE = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

interface Point extends Said {
  /** The chance to win that it gains the advised corner. Below zero it speaks for the other. */
  readonly gap: number;
}

/**
 * What the advised corner has over `corner`, and the reverse. Null until the engine has answered.
 * With `discreet`, it names no corner for later, which could be the answer to the next question.
 */
export function whyOf(
  session: Session,
  board: Board,
  player: Seat,
  corner: number,
  discreet = false,
): Point[] | null {
  const { t } = session;
  const answer = awaited(session, { call: "whyNot", args: [board, { player }, corner] });
  if (answer === undefined) return null;
  return (answer?.factors ?? []).map(({ gap, reason }) => {
    const { words, figures } = phraseReason(t, board, reason);
    return {
      gap,
      words: capital(gap > 0 ? words : t.why.but(shortName(t, board, corner), words)),
      figures: discreet && "corner" in reason.details ? undefined : figures,
    };
  });
}

/** It stands under the name of the advised corner. */
export function whyView({ t, ui }: Session, points: readonly Point[] | null): View {
  if (!points) return html`<p class="hint" aria-busy="true">${t.advice.thinking}</p>`;
  if (points.length === 0) return nothing;
  const item = (point: Point) =>
    html`<li class=${point.gap > 0 ? "gain" : "loss"}><span>${saidView(point)}</span>
      <b class="points">${point.gap > 0 ? "+" : "−"}${t.percent(Math.abs(point.gap * 100).toLocaleString(ui.language, ONE_PLACE))}</b></li>`;
  return html`<ul class="reasons why" aria-label=${t.why.title}>${points.map(item)}</ul>`;
}
