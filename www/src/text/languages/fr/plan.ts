// How to play an opening.

import type { Commodities, Resource } from "../../../../../js/engine.ts";
import { commoditiesIn } from "../../grammar.ts";
import type en from "../en/plan.ts";
import { harborOf, listed, plural, without } from "./words.ts";

const SOME: Record<string, string> = {
  wood: "du bois",
  brick: "de l’argile",
  sheep: "de la laine",
  wheat: "du blé",
  ore: "du minerai",
};
const commodities = { paper: "papier", cloth: "tissu", coin: "pièce" };
const IMPROVEMENTS = { science: "la science", trade: "le commerce", politics: "la politique" };

const away = (count: number) => `à ${plural(count, "route")}`;
const paid = (pay: Resource | null) => SOME[pay ?? ""] ?? "des cartes";

/** With its verb, such as "rapporte 5 papiers et 4 pièces en 36 lancers". */
export function brought(counts: Commodities): string {
  const each = commoditiesIn(counts).map(([kind, count]) => plural(count, commodities[kind]));
  return each.length ? `rapporte ${listed(each)} en 36 lancers` : "ne rapporte aucune marchandise";
}

export default {
  title: "Le plan",
  kinds: {
    "ore-wheat-sheep": "minerai-blé-laine",
    roads: "routes",
    harbor: "port",
    "all-five": "les cinq",
    balanced: "équilibré",
    cities: "villes",
  },
  ideas: {
    "ore-wheat-sheep":
      "Bâtis des villes, achète des cartes développement et vise l’armée la plus puissante.",
    knights: "Bâtis des villes et garde assez de chevaliers actifs pour les défendre.",
    roads: "Étends-toi tôt avec des routes et des colonies, et vise la route la plus longue.",
    harbor: (kind) => `Échange à 2:1 au ${harborOf(kind)} contre ce qu’il te faut.`,
    reachHarbor: (kind, place) =>
      `Rejoins d’abord le ${harborOf(kind)} sur ${place}, puis échange à 2:1.`,
    "all-five": "Toutes les ressources rentrent\u00a0: construis ce que tes cartes permettent.",
    balanced: "Construis colonies et villes, et échange pour ce qui te manque.",
    cities: "Bâtis une ville avant de t’étendre.",
  },
  without,
  remedies: {
    village: ({ place }) => `échange en attendant d’avoir une colonie sur ${place}`,
    harbor: ({ place, pay, rate }) =>
      place
        ? `rejoins le port sur ${place}, puis échange ${paid(pay)} à ${rate}:1`
        : `échange ${paid(pay)} à ton port, à ${rate}:1`,
    trade: ({ pay }) => `propose ${paid(pay)} aux autres en échange`,
    bank: ({ pay, rate }) => `échange ${paid(pay)} à la banque, à ${rate}:1`,
  },
  first: "Premier achat",
  builds: {
    road: "une route",
    village: "une colonie",
    city: "une ville",
    card: "une carte développement",
  },
  nextSite: "Prochaine colonie",
  laterSite: "Ensuite",
  site: (place, roads) => `${place}, ${away(roads)}`,
  racer: (player, roads) => `${player} en est ${away(roads)}`,
  semicolon: "\u00a0; ",
  noSite: "aucun croisement libre à ta portée",
  produces: (first, second) => `Cartes en 36 lancers, avec ${first} et ${second}`,

  commodities,
  knights: {
    city: (place) => `Ta ville sur ${place}`,
    improve: (counts, improvement) =>
      improvement
        ? `${brought(counts)}, alors mise sur ${IMPROVEMENTS[improvement]}`
        : `${brought(counts)}, il faudra donc échanger pour les améliorations`,
    knight: "Chevalier actif",
    inHand: "tes cartes de départ le paient",
    inTime: (chance) =>
      `tes cartes de départ ne suffisent pas\u00a0; sans échanger avec les autres, tu as ${chance} de chances de l’avoir avant la première attaque`,
    after: "Après le chevalier",
  },
} satisfies typeof en;
