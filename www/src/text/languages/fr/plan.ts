// How to play an opening.

import type { Resource } from "../../../../../js/engine.ts";
import type en from "../en/plan.ts";
import { plural, without } from "./words.ts";

const SOME: Record<string, string> = {
  wood: "du bois",
  brick: "de l’argile",
  sheep: "de la laine",
  wheat: "du blé",
  ore: "du minerai",
};

const away = (count: number) => `à ${plural(count, "route")}`;
const paid = (pay: Resource | null) => SOME[pay ?? ""] ?? "des cartes";

export default {
  title: "Le plan",
  kinds: {
    "ore-wheat-sheep": "minerai-blé-laine",
    roads: "routes",
    harbor: "port",
    "all-five": "les cinq",
    balanced: "équilibré",
  },
  ideas: {
    "ore-wheat-sheep": () =>
      "Bâtis des villes, achète des cartes développement et vise l’armée la plus puissante.",
    roads: () => "Étends-toi tôt avec des routes et des colonies, et vise la route la plus longue.",
    harbor: (harbor) =>
      `Échange deux cartes contre une au ${harbor}, et construis là où sort cette ressource.`,
    "all-five": () =>
      "Toutes les ressources rentrent\u00a0: construis ce que tes cartes permettent.",
    balanced: () => "Ajoute une ou deux colonies, puis transforme les meilleures en villes.",
  },
  without,
  cures: {
    village: ({ place }) => `installe-toi sur ${place} pour en avoir`,
    harbor: ({ place, pay, rate }) =>
      `${place ? `installe-toi sur ${place} et ` : ""}échange ${paid(pay)} au port, à ${rate}:1`,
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
  grow: (place) => `Étends-toi vers ${place}`,
  away,
  racer: (seat, roads) => `${seat} le vise aussi, ${away(roads)}`,
  boxedIn: "Aucun bon croisement à proximité pour t’étendre.",
  produces: (first, second) => `Cartes en 36 lancers, avec ${first} et ${second}`,
} satisfies typeof en;
