// The advice, the review, and what their marks and figures mean.

import type en from "../en/coach.ts";
import plan from "./plan.ts";
import practice from "./practice.ts";
import { form, plural } from "./words.ts";

export default {
  ...practice,

  plan,

  advice: {
    label: "Consejo",
    thinking: "Pensando…",
    yourTurn: "Te toca: construye en la estrella",
    forSeat: (seat) => `Lo mejor para ${seat}`,
    probably: "Seguramente te quedará al menos",
    ifFree: "Lo mejor para ti, si sigue libre",
    done: "Ya tienes los dos",
    toWin: "de ganar",
    measure: {
      production: (count) => form(count, "puntito"),
      hexes: (count) => form(count, "casilla"),
      resources: (count) => form(count, "recurso"),
      numbers: (count) => form(count, "número"),
    },
    against: {
      best: "equivalente",
      excellent: "casi igual",
      good: "algo peor",
      doubtful: "peor",
      mistake: "mucho peor",
    },
    outlooks: { probable: "probable", possible: "posible", unlikely: "improbable" },
    lasts: (chance) => `Sigue libre en ese turno en el ${chance} de las partidas`,
    likely: "seguramente tuyo",
    road: (way) => `Pon la carretera hacia ${way}`,
    ways: [
      "arriba",
      "arriba a la derecha",
      "abajo a la derecha",
      "abajo",
      "abajo a la izquierda",
      "arriba a la izquierda",
    ],
    runnersUp: "Los siguientes",
    askWhy: "¿Por qué no otro cruce?",
    firstFree: "Elige el primero que siga libre",
    second: "Segundo poblado",
    probablyAt: (corner) => `seguramente ${corner}`,
    ifYouGet: (corner) => `si consigues ${corner}`,
    secondHint: (first) => `Después de ${first}, elige el primero de estos que siga libre.`,
    wholeList: "Toda la lista",
    gone: "perdido",
    goneCount: (count) => plural(count, "perdido"),
    longShots: (count) => plural(count, "improbable"),
    forecast: "Probabilidad de ganar de cada jugador ahora mismo",
    ifAllPickWell: "Si todos eligen bien",
    estimate: "Las probabilidades se estiman con partidas simuladas.",
    unusual: (count) => `Tablero inusual: ${plural(count, "cosa")} que revisar`,
  },

  inspector: {
    taken: (seat) => `Aquí hay un poblado de ${seat}.`,
    tooClose: (seat) => `Demasiado cerca: hay un poblado de ${seat} justo al lado.`,
    over: "La colocación ha terminado y ya no se puede construir.",
    build: (seat) => `Poner el de ${seat}`,
    place: (rank) => `N.º ${rank}`,
    rank: (rank, of) => `N.º ${rank} de ${of}`,
    asSecond: (standing) => `Como segundo poblado: ${standing}`,
  },

  why: {
    title: "En qué se diferencian",
    edge: (best) => `En qué es mejor ${best}:`,
    versus: (other, words) => `Frente a ${other}: ${words}`,
    but: (own, words) => `A favor de ${own}: ${words}`,
  },

  review: {
    title: "Fin de la colocación",
    chances: "Opciones de ganar",
    picks: "Las jugadas",
    tapPick: "toca una y verás por qué",
    byChance: (criterion) =>
      `Se valora la probabilidad de ganar, así que una jugada aconsejada por «${criterion}» puede ser un error.`,
    grades: {
      best: "Óptima",
      excellent: "Excelente",
      good: "Buena",
      doubtful: "Dudosa",
      mistake: "Error",
    },
    yours: "Tu jugada",
    advised: (chance) => `El cruce aconsejado, con un ${chance} de ganar en ese momento.`,
    level: "Igual de buena que",
    nearTie: "Casi tan buena como",
    better: (best, own) => `Mejor, con un ${best} de ganar en vez de un ${own}`,
    road: "La carretera",
    betterRoad: (way) => `La carretera iba mejor hacia ${way}`,
    weakRoad: "mala carretera",
  },

  legend: {
    title: "Cómo se lee esto",
    star: "El mejor cruce libre. La flecha indica hacia dónde poner la carretera.",
    ranks: "Los siguientes para el mismo poblado. Con borde dorado, son casi igual de buenos.",
    likely: "El cruce que seguramente será tuyo cuando te toque.",
    grow: "Donde el plan pondría un poblado más adelante.",
    names: "«Mineral 8» es la casilla de mineral con el 8, y 8‑10 es el cruce entre un 8 y un 10.",
    pips: "Los puntitos de un número indican cuánto sale: cinco puntitos, cinco tiradas de cada 36.",
    chances:
      "Cuántas veces ganas desde ahí si los demás eligen como suele hacerse. Entre cuatro, la media es el 25\u00a0%.",
    bar: "La barra: las opciones de cada jugador si todos eligen bien a partir de ahora.",
    production: "Puntitos en todo el tablero",
    heat: (measure) => `Mapa de calor: ${measure.toLowerCase()}`,
  },
} satisfies typeof en;
