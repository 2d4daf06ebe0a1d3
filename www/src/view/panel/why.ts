// Why a corner is not the advised one: the few things that account for the gap.

import { html, nothing } from "lit/html.js";
import type { Seat } from "../../../../js/engine.ts";
import type { Session } from "../../session/session.ts";
import type { Board } from "../../state/board.ts";
import type { Text } from "../../text/language.ts";
import type { View } from "../parts.ts";

interface Point {
  readonly said: string;
  /** The chance to win that it costs the corner. Below zero it speaks for the corner. */
  readonly gap: number;
}

export function whyOf(..._: [Session, Board, Seat, number, boolean?]): Point[] | null {
  return [];
}

export function whyView(t: Text, points: readonly Point[] | null): View {
  if (!points) return html`<p class="hint" aria-busy="true">${t.advice.thinking}</p>`;
  if (points.length === 0) return nothing;
  const item = ({ said, gap }: Point) =>
    html`<li class=${gap > 0 ? "con" : "pro"}><span>${said}</span>
      <small>${gap > 0 ? "−" : "+"}${t.percent(Math.round(Math.abs(gap) * 100) || "<1")}</small></li>`;
  return html`<ul class="reasons why" aria-label=${t.why.title}>${points.map(item)}</ul>`;
}
