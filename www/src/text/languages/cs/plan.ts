// How to play an opening.

import type en from "../en/plan.ts";
import { ACCUSATIVES, GENITIVES, listed, plural } from "./words.ts";

const roads = (count: number) => plural(count, "silnici", "silnice", "silnic");

export default {
  title: "Strategie",
  kinds: {
    "ore-wheat-sheep": "ruda, obilí, ovce",
    roads: "silnice",
    harbor: "přístav",
    "all-five": "všech pět",
    balanced: "vyvážená",
  },
  ideas: {
    "ore-wheat-sheep": () => "Stavte města, kupujte akční karty a jděte po největším vojsku.",
    roads: () => "Od začátku stavte silnice a vesnice a jděte po nejdelší cestě.",
    harbor: (harbor) => `Využijte ${harbor} k výměně 2:1 a stavte tam, kde ta surovina chodí.`,
    "all-five": () => "Chodí všechny suroviny, tak stavte, na co zrovna máte.",
    balanced: () => "Přidejte jednu či dvě vesnice a z těch nejlepších pak udělejte města.",
  },
  without: (resources) => `bez ${listed(resources.map((resource) => GENITIVES[resource] ?? ""))}`,
  cures: {
    village: ({ place }) => `spraví to vesnice na ${place}`,
    harbor: ({ place, pay, rate }) =>
      `${place ? `postavte na ${place} a ` : ""}měňte ${ACCUSATIVES[pay ?? ""]} v přístavu ${rate}:1`,
    trade: ({ pay }) => `nabízejte ostatním výměnou ${ACCUSATIVES[pay ?? ""]}`,
    bank: ({ pay, rate }) => `měňte ${ACCUSATIVES[pay ?? ""]} s bankem ${rate}:1`,
  },
  first: "První nákup",
  builds: { road: "silnice", village: "vesnice", city: "město", card: "akční karta" },
  grow: (place) => `Rozšiřte se na ${place}`,
  away: (count) => `máte to ${roads(count)}`,
  racer: (seat, count) => `míří tam i ${seat}, má to ${roads(count)}`,
  boxedIn: "Poblíž není žádné dobré místo, kam se rozšířit.",
  produces: (first, second) => `Karty za 36 hodů z ${first} a ${second}`,
} satisfies typeof en;
