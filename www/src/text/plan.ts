// The engine's plan in the page's words.

import type { Plan } from "../../../js/engine.ts";
import type { Game } from "../state/game.ts";
import { shortName } from "./corners.ts";
import { capital, type Text } from "./language.ts";
import { percent, seatName } from "./names.ts";

/** One line of a plan. */
export interface PlanPoint {
  readonly about: "lack" | "city" | "knight" | "purchase" | "site" | "no-site";
  readonly head: string;
  readonly text: string;
}

/** A balanced opening that starts with a city is called after that. */
function kindOf({ kind, build }: Plan) {
  return kind === "balanced" && build === "city" ? "cities" : kind;
}

/** Such as "ore-wheat-sheep". */
export function planName(t: Text, plan: Plan): string {
  return t.plan.kinds[kindOf(plan)];
}

/** The idea of the plan, in one sentence. */
export function planIdea(t: Text, { board }: Game, plan: Plan): string {
  const kind = kindOf(plan);
  if (kind === "ore-wheat-sheep" && plan.knights) return t.plan.ideas.knights;
  if (kind !== "harbor") return t.plan.ideas[kind];
  const harbor = plan.harbor ?? "any";
  return plan.harborCorner === undefined
    ? t.plan.ideas.harbor(harbor)
    : t.plan.ideas.reachHarbor(harbor, shortName(t, board, plan.harborCorner));
}

export function planPoints(t: Text, game: Game, plan: Plan): PlanPoint[] {
  const name = (corner: number) => shortName(t, game.board, corner);
  const points: PlanPoint[] = [];
  const add = (about: PlanPoint["about"], head: string, text: string) =>
    points.push({ about, head: capital(head), text });

  for (const { resource, by, corner, pay, rate } of plan.lacks) {
    const place = corner === null ? null : name(corner);
    add("lack", t.plan.without([resource]), t.plan.remedies[by]({ place, pay, rate }));
  }
  if (plan.knights) {
    const { commodities, improvement, knightChance } = plan.knights;
    const words = t.plan.knights;
    add("city", words.city(name(plan.villages[1])), words.improve(commodities, improvement));
    const chance = knightChance === 1 ? words.inHand : words.inTime(percent(t, knightChance));
    add("knight", words.knight, chance);
  }
  add("purchase", plan.knights ? t.plan.knights.after : t.plan.first, t.plan.builds[plan.build]);
  for (const [index, { corner, roads, racers }] of plan.grow.entries()) {
    const race = racers.map((racer) => t.plan.racer(seatName(t, game, racer.player), racer.roads));
    const way = [t.plan.site(name(corner), roads), ...race].join(t.plan.semicolon);
    add("site", index === 0 ? t.plan.nextSite : t.plan.laterSite, way);
  }
  if (plan.grow.length === 0) add("no-site", t.plan.nextSite, t.plan.noSite);
  return points;
}
