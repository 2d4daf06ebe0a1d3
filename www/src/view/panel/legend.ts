// What the marks and figures mean, and how rich the board is in each resource.

import { html } from "lit/html.js";
import type { DraftFacts } from "../../session/draft.ts";
import type { Session } from "../../session/session.ts";
import type { View } from "../parts.ts";
import { fold, likelySign, sign } from "./label.ts";
import { productionView } from "./plan.ts";

export function legendView(session: Session, { resourcePips }: DraftFacts): View {
  const { t } = session;
  const words = t.legend;
  const lines = [
    [sign("first", "★"), words.star],
    [sign("", 2), words.ranks],
    [likelySign(session, session.insight?.advice.player ?? "A"), words.likely],
    [html`<b class="chip">+</b>`, words.grow],
    [html`<b class="chip hot">8</b>`, words.names],
    [sign("none", "•••"), words.pips],
    [sign("none", "%"), words.chances],
    [sign("none", "▬"), words.bar],
  ].map(([mark, meaning]) => html`<li><span aria-hidden="true">${mark}</span>${meaning}</li>`);
  return fold(
    session,
    "legend",
    [words.title],
    () =>
      html`<ul class="legend">${lines}</ul>${productionView(t, words.production, resourcePips)}`,
  );
}
