// Taking a board in.

import type en from "../en/entry.ts";
import { hexes, plural } from "./words.ts";

export default {
  entry: {
    hexes: "Casillas",
    harbors: "Puertos",
    size: "Tamaño del tablero",
    sizes: hexes,
    hex: (place) => `Casilla ${place}`,
    edge: (place) => `Costa ${place}`,
    empty: "vacía",
    askTile: "¿Qué hay en la casilla marcada?",
    askNumber: "¿Qué número tiene?",
    askFix: "Elige su recurso o su número",
    askPick: "Toca una casilla y corrígela",
    askFrame: "¿Coinciden los puertos?",
    askKind: "¿Qué puerto está marcado?",
    askMove: "Elige su tipo o toca otro borde",
    askAdd: "¿Qué puerto va aquí?",
    askSpiral: "¿Es tu espiral?",
    spiralHint: "Si no, sigue con los números.",
    askLast: "¿Está bien el último?",
    lastHint: "Si no, pon el correcto.",
    fixHint: "¿Un error? Deshaz o toca esa casilla.",
    keyHint: "Escribe las letras y luego los números. Intro confirma y Retroceso deshace.",
    any: "Todo",
    harborHint: "Toca un puerto para cambiarlo o moverlo, o la costa para añadir uno.",
    left: (count) => (count < 0 ? `${-count} extra` : `${count} más`),
    spiral: "Sí, rellenar",
    done: "Listo",
    turn: "Girar los puertos",
    usual: "Poner los puertos habituales",
    kinds: "Ponerlos uno a uno",
    none: "Sin puertos",
    remove: "Quitar",
  },

  recent: {
    title: "Tableros recientes",
    unfinished: "A medias",
    villages: (count) => (count ? plural(count, "poblado") : "Sin poblados"),
  },

  places: {
    inRow: (row, nth) => `fila ${row}, ${nth} casilla`,
    nth: ["primera", "segunda", "tercera", "cuarta", "quinta", "sexta"],
    harbors: (place) => `puerto n.º ${place}`,
    villages: (place) => `poblado n.º ${place}`,
    roads: (place) => `carretera del poblado n.º ${place}`,
  },

  trouble: {
    link: "No se ha podido abrir este enlace.",
    input: "No se ha podido leer este tablero.",
    picture: "No se ha podido leer esta imagen.",
    attribute: "No se puede mostrar este tablero.",
    other: "No ha funcionado.",
    check: "Comprueba que es el tablero que querías.",
  },
} satisfies typeof en;
