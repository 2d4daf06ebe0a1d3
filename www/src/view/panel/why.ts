// Why a corner is not the advised one: the few things that account for the gap.

import { html, nothing } from "lit/html.js";
import type { Seat } from "../../../../js/engine.ts";
import type { Session } from "../../session/session.ts";
import type { Board } from "../../state/board.ts";
import type { Said } from "../../text/reasons.ts";
import type { View } from "../parts.ts";
import { awaited } from "./awaited.ts";
import { saidView } from "./label.ts";

/** What the advised corner has over `corner`. Null until the engine has answered. */
export function whyOf(
  session: Session,
  board: Board,
  player: Seat,
  corner: number,
  _discreet = false,
): Said[] | null {
  const { t } = session;
  const answer = awaited(session, { call: "whyNot", args: [board, { player }, corner] });
  if (answer === undefined) return null;
  return (answer?.advised.ahead ?? []).map((aspect) => ({ words: t.record.faults[aspect][0] }));
}

/** It stands under the name of the advised corner. */
export function whyView({ t }: Session, points: readonly Said[] | null): View {
  if (!points) return html`<p class="hint" aria-busy="true">${t.advice.thinking}</p>`;
  if (points.length === 0) return nothing;
  const item = (point: Said) => html`<li class="gain">${saidView(point)}</li>`;
  return html`<ul class="reasons why" aria-label=${t.why.title}>${points.map(item)}</ul>`;
}
