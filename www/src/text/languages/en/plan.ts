// How to play an opening.

import type { Commodities, HarborKind, Improvement, Resource } from "../../../../../js/engine.ts";
import { commoditiesIn } from "../../grammar.ts";
import { listed, plural } from "./words.ts";

/** How to get what an opening lacks. `place` is a corner's name. */
interface Remedy {
  readonly place: string | null;
  readonly pay: Resource | null;
  readonly rate: number | null;
}

const commodities = { paper: "paper", cloth: "cloth", coin: "coin" };

/** Such as "5 paper and 4 coin in 36 rolls". */
export function brought(counts: Commodities): string {
  const each = commoditiesIn(counts).map(([kind, count]) => `${count} ${commodities[kind]}`);
  return each.length ? `${listed(each)} in 36 rolls` : "no commodities";
}

export default {
  title: "The plan",
  kinds: {
    "ore-wheat-sheep": "ore-wheat-sheep",
    roads: "roads",
    harbor: "harbour",
    "all-five": "all five",
    balanced: "balanced",
    cities: "cities",
  },
  ideas: {
    "ore-wheat-sheep": "Build cities, buy development cards, and go for the largest army.",
    /** The same kind of opening in Cities & Knights. */
    knights: "Build cities, and keep enough knights active to defend them.",
    roads: "Spread early with roads and settlements, and go for the longest road.",
    harbor: (kind: HarborKind) => `Trade ${kind} 2:1 at its harbour for whatever you need.`,
    reachHarbor: (kind: HarborKind, place: string) =>
      `First build your way to the ${kind} harbour at ${place}, then trade there 2:1.`,
    "all-five": "Every resource comes in, so build whatever the cards allow.",
    balanced: "Build settlements and cities alike, and trade for what you lack.",
    cities: "Upgrade to a city before you spread out.",
  },
  without: (resources: readonly Resource[]) => `no ${listed(resources, "disjunction")}`,
  remedies: {
    village: ({ place }: Remedy) => `trade for it until you have settled on ${place}`,
    harbor: ({ place, pay, rate }: Remedy) =>
      place
        ? `settle on the harbour at ${place}, then swap ${pay} for it ${rate}:1`
        : `swap ${pay} for it at your harbour, ${rate}:1`,
    trade: ({ pay }: Remedy) => `offer the others ${pay} for it`,
    bank: ({ pay, rate }: Remedy) => `swap ${pay} for it at the bank, ${rate}:1`,
  },
  first: "Save first for",
  builds: {
    road: "a road",
    village: "a settlement",
    city: "a city",
    card: "a development card",
  },
  nextSite: "Next settlement",
  laterSite: "After that",
  /** `roads` are those that are yet to be built. */
  site: (place: string, roads: number) => `${place}, ${plural(roads, "road")} away`,
  racer: (player: string, roads: number) => `${player} is ${plural(roads, "road")} from it`,
  semicolon: "; ",
  noSite: "there is no open corner nearby",
  produces: (first: string, second: string) => `Cards in 36 rolls, from ${first} and ${second}`,

  commodities,
  knights: {
    city: (place: string) => `Your city on ${place}`,
    improve: (counts: Commodities, improvement: Improvement | null) =>
      improvement
        ? `${brought(counts)}, so go for ${improvement}`
        : `${brought(counts)}, so you must trade for improvements`,
    knight: "Active knight",
    inHand: "your starting cards pay for one",
    inTime: (chance: string) =>
      `not from your starting cards; without trading with the others, ready before the first attack in ${chance} of games`,
    after: "After the knight",
  },
};
