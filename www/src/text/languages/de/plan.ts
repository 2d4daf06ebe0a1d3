// How to play an opening.

import type { Commodities } from "../../../../../js/engine.ts";
import { commoditiesIn } from "../../grammar.ts";
import type en from "../en/plan.ts";
import { harborOf, listed, plural, terrain, words } from "./words.ts";

const commodities = { paper: "Papier", cloth: "Tuch", coin: "Münzen" };
const IMPROVEMENTS = { science: "Wissenschaft", trade: "Handel", politics: "Politik" };

const roads = (count: number) => plural(count, "Straße", "Straßen");
const paid = (pay: keyof typeof terrain | null) => (pay ? terrain[pay] : "Karten");

/** Such as "5× Papier und 4× Münzen in 36 Würfen". */
export function brought(counts: Commodities): string {
  const each = commoditiesIn(counts).map(([kind, count]) => `${count}× ${commodities[kind]}`);
  return each.length ? `${listed(each)} in 36 Würfen` : "keine Handelswaren";
}

export default {
  title: "Strategie",
  kinds: {
    "ore-wheat-sheep": "Erz-Getreide-Wolle",
    roads: "Straßen",
    harbor: "Hafen",
    "all-five": "alle fünf",
    balanced: "ausgewogen",
    cities: "Städte",
  },
  ideas: {
    "ore-wheat-sheep":
      "Baue Städte, kaufe Entwicklungskarten und spiele auf die Größte Rittermacht.",
    knights: "Baue Städte und halte genug Ritter aktiv, um sie zu verteidigen.",
    roads: "Baue früh Straßen und Siedlungen und spiele auf die Längste Handelsstraße.",
    harbor: (kind) => `Tausche am ${harborOf(kind)} 2:1 gegen das, was dir fehlt.`,
    reachHarbor: (kind, place) =>
      `Hol dir erst den ${harborOf(kind)} auf ${place} und tausche dann 2:1.`,
    "all-five": "Du bekommst alle Rohstoffe, also baue, was die Karten hergeben.",
    balanced: "Baue Siedlungen und Städte, und tausche ein, was dir fehlt.",
    cities: "Baue erst eine Stadt, neue Siedlungen kommen später.",
  },
  without: (resources) => `ohne ${words(resources)}`,
  remedies: {
    village: ({ place }) => `tausche, bis deine Siedlung auf ${place} steht`,
    harbor: ({ place, pay, rate }) =>
      place
        ? `hol dir den Hafen auf ${place} und tausche dann ${paid(pay)} ${rate}:1`
        : `tausche ${paid(pay)} an deinem Hafen, ${rate}:1`,
    trade: ({ pay }) => `biete den anderen ${paid(pay)} dafür`,
    bank: ({ pay, rate }) => `tausche ${paid(pay)} bei der Bank, ${rate}:1`,
  },
  first: "Spare zuerst auf",
  builds: {
    road: "eine Straße",
    village: "eine Siedlung",
    city: "eine Stadt",
    card: "eine Entwicklungskarte",
  },
  nextSite: "Nächste Siedlung",
  laterSite: "Danach",
  site: (place, count) => `${place}, ${roads(count)} entfernt`,
  racer: (player, count) => `${player} braucht ${roads(count)} dorthin`,
  semicolon: "; ",
  noSite: "in der Nähe ist kein Bauplatz offen",
  produces: (first, second) => `Karten in 36 Würfen, aus ${first} und ${second}`,

  commodities,
  knights: {
    city: (place) => `Deine Stadt auf ${place}`,
    improve: (counts, improvement) =>
      improvement
        ? `${brought(counts)}, also setze auf ${IMPROVEMENTS[improvement]}`
        : `${brought(counts)}, für den Stadtausbau musst du also tauschen`,
    knight: "Aktiver Ritter",
    inHand: "deine Startkarten reichen dafür",
    inTime: (chance) =>
      `die Startkarten reichen nicht; ohne Handel mit den anderen steht er zu ${chance} vor dem ersten Angriff`,
    after: "Nach dem Ritter",
  },
} satisfies typeof en;
