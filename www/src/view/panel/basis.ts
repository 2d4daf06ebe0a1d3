// What the advice goes by: the criterion, the kind of opponents, and what the marks mean.

import { html, nothing } from "lit/html.js";
import { type Criterion, survey } from "../../../../js/engine.ts";
import type { Session } from "../../session/session.ts";
import { setCriterion, setRules } from "../../session/table.ts";
import { choices, type View } from "../controls.ts";
import { fold, ghostSign, sign, toggleFold, token } from "./label.ts";
import { productionView } from "./plan.ts";

/** The panel's heading, with the button that opens the basis. */
export function headingView(session: Session, title: string): View {
  const { t, ui, game } = session;
  if (ui.study || game.mode.kind !== "advisor") return html`<h2>${title}</h2>`;
  const open = ui.folds.includes("basis");
  const { criterion } = game;
  const opponents = criterion === "best" && game.board.rules?.opponents;
  const against = opponents ? t.basis.against[opponents] : undefined;
  const chosen = t.basis.criteria[criterion];
  const titled = `${t.basis.title}${t.colon} ${chosen}`;
  const label = [titled, against].filter(Boolean).join(", ");
  const words = against ?? (criterion === "best" ? titled : chosen);
  return html`<div class="heading"><h2>${title}</h2>
      <button class="opener repeating" aria-expanded=${open} aria-label=${label}
        @click=${() => toggleFold(session, "basis")}>${words}</button></div>
    ${open ? html`<div class="basis">${basisView(session)}</div>` : nothing}`;
}

function basisView(session: Session): View {
  const { t, game } = session;
  const criteria = Object.entries(t.basis.criteria) as [Criterion, string][];
  const choose = (criterion: Criterion) => {
    if (criterion !== game.criterion) setCriterion(session, criterion);
  };
  return html`<div class="criteria">${choices(t.basis.title, criteria, game.criterion, choose)}</div>
    ${game.criterion === "best" ? opponentsView(session) : html`<p class="hint roomy">${t.basis.meanings[game.criterion]}</p>`}`;
}

function opponentsView(session: Session): View {
  const { t, game } = session;
  const known = game.board.rules?.opponents ?? "unknown";
  const kinds = Object.entries(t.basis.kinds) as [typeof known, string][];
  const choose = (kind: typeof known) => {
    if (kind !== known) setRules(session, { opponents: kind === "unknown" ? undefined : kind });
  };
  return html`${choices(t.basis.opponents, kinds, known, choose)}
    <p class="hint">${t.basis.assumptions[known]} ${t.advice.estimate}</p>${legendFold(session)}`;
}

function legendFold(session: Session): View {
  const { t, game } = session;
  const words = t.legend;
  const seat = session.insight?.advice.player ?? "A";
  const lines = [
    [sign("first", "★"), words.star],
    [sign("", 2), words.ranks],
    [ghostSign(game, { seat, label: "?", isCity: false }), words.likely],
    [ghostSign(game, { seat, label: 5, isCity: false }), words.ghost],
    [html`<b class="chip">+</b>`, words.grow],
    [token(8), words.names],
    [sign("none", "•••"), words.pips],
    [sign("none", "%"), words.chances],
  ].map(([mark, meaning]) => html`<li><span aria-hidden="true">${mark}</span>${meaning}</li>`);
  return fold(
    session,
    "legend",
    [words.title],
    () => html`<ul class="legend">${lines}</ul><p class="hint keyboard">${words.keys}</p>
      ${productionView(session, words.production, survey(game.board).resourcePips)}`,
  );
}
