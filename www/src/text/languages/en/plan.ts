// How to play an opening.

import type { Resource } from "../../../../../js/engine.ts";
import { listed, plural } from "./words.ts";

/** How to get what an opening lacks. `place` is a corner's name. */
interface Cure {
  readonly place: string | null;
  readonly pay: Resource | null;
  readonly rate: number | null;
}

export default {
  title: "The plan",
  kinds: {
    "ore-wheat-sheep": "ore-wheat-sheep",
    roads: "roads",
    harbor: "harbour",
    "all-five": "all five",
    balanced: "balanced",
  },
  ideas: {
    "ore-wheat-sheep": (_: string) =>
      "Build cities, buy development cards, and go for the largest army.",
    roads: (_: string) => "Spread early with roads and settlements, and go for the longest road.",
    harbor: (harbor: string) =>
      `Trade two cards for one at the ${harbor}, and build where that resource comes in.`,
    "all-five": (_: string) => "Every resource comes in, so build whatever the cards allow.",
    balanced: (_: string) => "Add a settlement or two, then turn the best into cities.",
  },
  without: (resources: readonly Resource[]) => `no ${listed(resources, "disjunction")}`,
  cures: {
    village: ({ place }: Cure) => `settle on ${place} to get it`,
    harbor: ({ place, pay, rate }: Cure) =>
      `${place ? `settle on ${place} and ` : ""}swap ${pay} for it at the harbour, ${rate}:1`,
    trade: ({ pay }: Cure) => `offer the others ${pay} for it`,
    bank: ({ pay, rate }: Cure) => `swap ${pay} for it at the bank, ${rate}:1`,
  },
  first: "First purchase",
  builds: {
    road: "a road",
    village: "a settlement",
    city: "a city",
    card: "a development card",
  },
  grow: (place: string) => `Grow to ${place}`,
  /** Roads that are yet to be built. */
  away: (roads: number) => `${plural(roads, "road")} away`,
  racer: (seat: string, roads: number) => `${seat} races for it, ${plural(roads, "road")} away`,
  boxedIn: "There is no good corner nearby to grow to.",
  produces: (first: string, second: string) => `Cards in 36 rolls, from ${first} and ${second}`,
};
