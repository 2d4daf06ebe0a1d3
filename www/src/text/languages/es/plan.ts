// How to play an opening.

import type en from "../en/plan.ts";
import { listed, plural, terrain, without } from "./words.ts";

const away = (count: number) => `a ${plural(count, "carretera")}`;
const paid = (pay: keyof typeof terrain | null) => (pay ? terrain[pay] : "cartas");

export default {
  title: "El plan",
  kinds: {
    "ore-wheat-sheep": "mineral-trigo-lana",
    roads: "carreteras",
    harbor: "puerto",
    "all-five": "los cinco",
    balanced: "equilibrado",
  },
  ideas: {
    "ore-wheat-sheep": () =>
      "Construye ciudades, compra cartas de desarrollo y busca el gran ejército.",
    roads: () => "Expándete pronto con carreteras y poblados, y busca la gran ruta comercial.",
    harbor: (harbor) =>
      `Cambia dos cartas por una en el ${harbor}, y construye donde sale ese recurso.`,
    "all-five": () => "Te llegan todos los recursos: construye lo que permitan las cartas.",
    balanced: () => "Añade uno o dos poblados y luego convierte los mejores en ciudades.",
  },
  without,
  cures: {
    village: ({ place }) => `pon un poblado en ${place}`,
    harbor: ({ place, pay, rate }) =>
      `${place ? `pon un poblado en ${place} y ` : ""}cambia ${paid(pay)} en el puerto, ${rate}:1`,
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
  grow: (place) => `Crece hacia ${place}`,
  away,
  racer: (seat, roads) => `${seat} también lo quiere, ${away(roads)}`,
  boxedIn: "No hay cerca ningún buen cruce hacia el que crecer.",
  produces: (first, second) => `Cartas en 36 tiradas, con ${listed([first, second])}`,
} satisfies typeof en;
