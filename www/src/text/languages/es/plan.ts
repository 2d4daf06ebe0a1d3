// How to play an opening.

import type { Commodities } from "../../../../../js/engine.ts";
import { commoditiesIn } from "../../grammar.ts";
import type en from "../en/plan.ts";
import { harborOf, listed, plural, terrain, without } from "./words.ts";

const commodities = { paper: "papel", cloth: "tela", coin: "moneda" };
const IMPROVEMENTS = { science: "la ciencia", trade: "el comercio", politics: "la política" };

const away = (count: number) => `a ${plural(count, "carretera")}`;
const paid = (pay: keyof typeof terrain | null) => (pay ? terrain[pay] : "cartas");

/** With its verb, such as "da 5 de papel y 4 de moneda en 36 tiradas". */
export function brought(counts: Commodities): string {
  const each = commoditiesIn(counts).map(([kind, count]) => `${count} de ${commodities[kind]}`);
  return each.length ? `da ${listed(each)} en 36 tiradas` : "no da mercancías";
}

export default {
  title: "El plan",
  kinds: {
    "ore-wheat-sheep": "mineral-trigo-lana",
    roads: "carreteras",
    harbor: "puerto",
    "all-five": "los cinco",
    balanced: "equilibrado",
    cities: "ciudades",
  },
  ideas: {
    "ore-wheat-sheep":
      "Construye ciudades, compra cartas de desarrollo y ve a por el gran ejército.",
    knights: "Construye ciudades y mantén activos bastantes caballeros para defenderlas.",
    roads: "Expándete pronto con carreteras y poblados, y ve a por la gran ruta comercial.",
    harbor: (kind) => `Cambia 2:1 en el ${harborOf(kind)} por lo que necesites.`,
    reachHarbor: (kind, place) =>
      `Primero llega al ${harborOf(kind)}, en ${place}, y luego cambia 2:1.`,
    "all-five": "Te llegan todos los recursos: construye lo que permitan las cartas.",
    balanced: "Construye poblados y ciudades, y comercia para conseguir lo que te falta.",
    cities: "Haz una ciudad antes de expandirte.",
  },
  without,
  remedies: {
    village: ({ place }) => `comercia hasta tener un poblado en ${place}`,
    harbor: ({ place, pay, rate }) =>
      place
        ? `llega al puerto en ${place} y luego cambia ${paid(pay)} ${rate}:1`
        : `cambia ${paid(pay)} en tu puerto, ${rate}:1`,
    trade: ({ pay }) => `ofrece ${paid(pay)} a cambio a los demás`,
    bank: ({ pay, rate }) => `cambia ${paid(pay)} con la banca, ${rate}:1`,
  },
  first: "Primera compra",
  builds: {
    road: "una carretera",
    village: "un poblado",
    city: "una ciudad",
    card: "una carta de desarrollo",
  },
  nextSite: "Próximo poblado",
  laterSite: "Después",
  site: (place, roads) => `${place}, ${away(roads)}`,
  racer: (player, roads) => `${player} está ${away(roads)}`,
  semicolon: "; ",
  noSite: "no queda ningún cruce a tu alcance",
  produces: (first, second) => `Cartas en 36 tiradas, con ${listed([first, second])}`,

  commodities,
  knights: {
    city: (place) => `Tu ciudad en ${place}`,
    improve: (counts, improvement) =>
      improvement
        ? `${brought(counts)}, así que ve a por ${IMPROVEMENTS[improvement]}`
        : `${brought(counts)}, así que tendrás que comerciar para las mejoras`,
    knight: "Caballero activo",
    inHand: "lo pagan tus cartas iniciales",
    inTime: (chance) =>
      `tus cartas iniciales no llegan; sin comerciar con los demás, lo tienes antes del primer ataque el ${chance} de las veces`,
    after: "Tras el caballero",
  },
} satisfies typeof en;
