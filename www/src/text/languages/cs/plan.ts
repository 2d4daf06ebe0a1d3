// How to play an opening.

import type { Commodities, Resource } from "../../../../../js/engine.ts";
import { commoditiesIn } from "../../grammar.ts";
import type en from "../en/plan.ts";
import { ACCUSATIVES, GENITIVES, listed, plural } from "./words.ts";

const commodities = { paper: "papír", cloth: "sukno", coin: "mince" };
/** In the accusative. */
const IMPROVEMENTS = { science: "vědu", trade: "obchod", politics: "politiku" };

const roads = (count: number) => plural(count, "silnici", "silnice", "silnic");
const paid = (pay: Resource | null) => ACCUSATIVES[pay ?? ""];

export const without = (resources: readonly Resource[]) =>
  `bez ${listed(resources.map((resource) => GENITIVES[resource] ?? ""))}`;

/** With its verb, such as "nese za 36 hodů 5× papír a 4× mince". */
export function brought(counts: Commodities): string {
  const each = commoditiesIn(counts).map(([kind, count]) => `${count}× ${commodities[kind]}`);
  return each.length ? `nese za 36 hodů ${listed(each)}` : "nenese žádné komodity";
}

export default {
  title: "Strategie",
  kinds: {
    "ore-wheat-sheep": "ruda, obilí, ovce",
    roads: "silnice",
    harbor: "přístav",
    "all-five": "všech pět",
    balanced: "vyvážená",
    cities: "města",
  },
  ideas: {
    "ore-wheat-sheep": "Stavte města, kupujte akční karty a jděte po největším vojsku.",
    knights: "Stavte města a držte si na jejich obranu dost aktivních rytířů.",
    roads: "Od začátku stavte silnice a vesnice a jděte po nejdelší cestě.",
    harbor: (kind) => `V přístavu měňte ${ACCUSATIVES[kind]} 2:1 za to, co potřebujete.`,
    reachHarbor: (kind, place) =>
      `Nejdřív obsaďte přístav na ${ACCUSATIVES[kind]} (${place}) a pak v něm měňte 2:1.`,
    "all-five": "Chodí všechny suroviny, tak stavte, na co zrovna máte.",
    balanced: "Stavte vesnice i města. Co vám chybí, získejte výměnou.",
    cities: "Nejdřív postavte město, další vesnice až potom.",
  },
  without,
  remedies: {
    village: ({ place }) => `měňte, dokud nebudete mít vesnici na místě ${place}`,
    harbor: ({ place, pay, rate }) =>
      place
        ? `obsaďte přístav na místě ${place} a pak měňte ${paid(pay)} ${rate}:1`
        : `měňte ${paid(pay)} ve svém přístavu ${rate}:1`,
    trade: ({ pay }) => `nabízejte ostatním výměnou ${paid(pay)}`,
    bank: ({ pay, rate }) => `měňte ${paid(pay)} s bankem ${rate}:1`,
  },
  first: "První nákup",
  builds: { road: "silnice", village: "vesnice", city: "město", card: "akční karta" },
  nextSite: "Další vesnice",
  laterSite: "Potom",
  site: (place, count) => `${place}, o ${roads(count)} dál`,
  racer: (player, count) => `${player} tam potřebuje ${roads(count)}`,
  semicolon: "; ",
  noSite: "poblíž není žádné volné místo",
  produces: (first, second) => `Karty za 36 hodů z míst ${first} a ${second}`,

  commodities,
  knights: {
    city: (place) => `Město na místě ${place}`,
    improve: (counts, improvement) =>
      improvement
        ? `${brought(counts)}, tak rozvíjejte ${IMPROVEMENTS[improvement]}`
        : `${brought(counts)}, na rozvoj je získáte jen výměnou`,
    knight: "Aktivní rytíř",
    inHand: "zaplatí ho úvodní suroviny",
    inTime: (chance) =>
      `úvodní suroviny nestačí; bez obchodu s ostatními ho před prvním útokem stihnete v ${chance} her`,
    after: "Po rytíři",
  },
} satisfies typeof en;
