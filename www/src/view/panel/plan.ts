// How to play an opening: its kind, what it produces and lacks, what to build and where to grow.

import { html } from "lit/html.js";
import type { Plan } from "../../../../js/engine.ts";
import type { Session } from "../../session/session.ts";
import { RESOURCES } from "../../state/board.ts";
import type { Game } from "../../state/game.ts";
import { shortName } from "../../text/corners.ts";
import type { Text } from "../../text/language.ts";
import { planIdea, planName, planPoints } from "../../text/plan.ts";
import { terrainIcon, type View } from "../controls.ts";
import { fold, meter, withNames } from "./label.ts";

/** What the plan's line says while it is closed. */
function planGist(t: Text, plan: Plan): string {
  const lacking = plan.lacks.map(({ resource }) => resource);
  return [planName(t, plan), ...(lacking.length ? [t.plan.without(lacking)] : [])].join(", ");
}

export function planFold(session: Session, game: Game, plan: Plan): View {
  const { t } = session;
  return fold(session, "plan", [t.plan.title, planGist(t, plan)], () =>
    planView(session, game, plan),
  );
}

/** Once both villages stand, the plan is all that is left to say. */
export function planCard(session: Session, game: Game, plan: Plan): View {
  const { t } = session;
  return html`<div class="choice"><p><b>${t.plan.title}${t.colon} ${planName(t, plan)}</b></p>
    ${planView(session, game, plan)}</div>`;
}

export function planView(session: Session, game: Game, plan: Plan): View {
  const { t } = session;
  const points = planPoints(t, game, plan).map(
    ({ about, head, text }) =>
      html`<li class=${about}><b>${withNames(session, head)}${t.colon}</b> ${withNames(session, text)}</li>`,
  );
  const [first, second] = plan.villages;
  const name = (corner: number) => shortName(t, game.board, corner);
  return html`<div class="plan"><p>${withNames(session, planIdea(t, game, plan))}</p><ul class="reasons">${points}</ul>
    ${productionView(session, t.plan.produces(name(first), name(second)), plan.production)}</div>`;
}

export function productionView(session: Session, title: string, pips: Plan["production"]): View {
  const { t } = session;
  const most = Math.max(1, ...Object.values(pips));
  const bars = RESOURCES.map(
    (resource) => html`<li>${terrainIcon(resource)}<span>${t.terrain[resource]}</span>
      ${meter(pips[resource] / most, resource)}<b>${pips[resource]}</b></li>`,
  );
  return html`<h3>${withNames(session, title)}</h3><ul class="bars" aria-label=${title}>${bars}</ul>`;
}
