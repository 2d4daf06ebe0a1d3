// How to play an opening: its kind, what it produces and lacks, what to build and where to grow.

import { html } from "lit/html.js";
import type { Plan } from "../../../../js/engine.ts";
import type { Session } from "../../session/session.ts";
import { RESOURCES } from "../../state/board.ts";
import type { Game } from "../../state/game.ts";
import { capital, type Text } from "../../text/language.ts";
import { harborName, shortName } from "../../text/names.ts";
import { terrainIcon, type View } from "../parts.ts";
import { fold, meter } from "./label.ts";

/** What the plan's line says while it is closed. */
function planGist(t: Text, { kind, lacks }: Plan): string {
  const lacking = lacks.map(({ resource }) => resource);
  return [t.plan.kinds[kind], ...(lacking.length ? [t.plan.without(lacking)] : [])].join(", ");
}

export function planFold(session: Session, game: Game, plan: Plan, gist?: string): View {
  const { t } = session;
  return fold(session, "plan", [t.plan.title, gist ?? planGist(t, plan)], () =>
    planView(session, game, plan),
  );
}

/** Once both villages stand, the plan is all that is left to say. */
export function planCard(session: Session, game: Game, plan: Plan): View {
  const { t } = session;
  return html`<div class="choice"><p><b>${t.plan.title}${t.colon} ${t.plan.kinds[plan.kind]}</b></p>
    ${planView(session, game, plan)}</div>`;
}

export function planView({ t }: Session, { board }: Game, plan: Plan): View {
  const name = (corner: number) => shortName(t, board, corner);
  const lacks = plan.lacks.map(({ resource, by, corner, pay, rate }) => {
    const place = corner === null ? null : name(corner);
    const cure = t.plan.cures[by]({ place, pay, rate });
    return html`<li><b>${capital(t.plan.without([resource]))}${t.colon}</b> ${cure}</li>`;
  });
  const sites = plan.grow.map(({ corner, roads, racers }) => {
    const race = racers.map((racer) => t.plan.racer(racer.player, racer.roads));
    return html`<li class="site"><b>${t.plan.grow(name(corner))}${t.colon}</b> ${[t.plan.away(roads), ...race].join("; ")}</li>`;
  });
  const [first, second] = plan.villages;
  return html`<div class="plan">
    <p>${t.plan.ideas[plan.kind](plan.harbor ? harborName(t, plan.harbor) : "")}</p>
    <ul class="reasons">${lacks}<li><b>${t.plan.first}${t.colon}</b> ${t.plan.builds[plan.build]}</li>
      ${sites.length ? sites : html`<li>${t.plan.boxedIn}</li>`}</ul>
    ${productionView(t, t.plan.produces(name(first), name(second)), plan.production)}</div>`;
}

export function productionView(t: Text, title: string, pips: Plan["production"]): View {
  const most = Math.max(1, ...Object.values(pips));
  const bars = RESOURCES.map(
    (resource) => html`<li>${terrainIcon(resource)}<span>${t.terrain[resource]}</span>
      ${meter(pips[resource] / most, resource)}<b>${pips[resource]}</b></li>`,
  );
  return html`<h3>${title}</h3><ul class="bars" aria-label=${title}>${bars}</ul>`;
}
