// The words for reading a board from a picture.

import type en from "../en/picture.ts";
import { plural } from "./words.ts";

export default {
  take: "Sacar foto",
  choose: "Elegir imagen",
  drop: "Una foto o una captura. También puedes pegarla o arrastrarla.",
  private: "La imagen nunca sale de este dispositivo.",
  orTaps: "O usa las teclas, casilla a casilla.",
  byTaps: "Ponerlo a mano",
  loading: "Descargando el lector de imágenes, solo esta vez…",
  reading: "Leyendo la imagen…",
  yours: "Tu imagen",
  ours: "Lo que leemos",
  askMatch: "¿Coincide con tu tablero?",
  matchHint: "Toca las casillas que estén mal.",
  doubts: (count) =>
    `Te preguntaremos por ${plural(count, "cosa marcada", "cosas marcadas")} con «?».`,
  matches: "Está bien",
  unsure: "en duda",
  misplaced: "Mover la rejilla",
  noPieces: "Sin las piezas",
  askTile: "¿Qué hay en esta casilla?",
  askNumber: "¿Qué número es este?",
  askKind: "¿Qué puerto es este?",
  guess: (guess) => `Creemos que es ${guess}`,
  otherHarbors: "Los puertos van en otro sitio",
  askFirst: "¿Qué poblado fue el primero?",
  askNext: "¿Y el siguiente?",
  orderHint: "Tócalo en la imagen o aquí.",
  strange: "Esto no es una colocación inicial",
  strangeHint: "Puedes poner los poblados a mano después.",
  skipPieces: "Omitir piezas",
  lost: "No se ve ningún tablero",
  advice: "Sostén el teléfono sobre la mesa, con todas las casillas a la vista y sin reflejos.",
  crossed: "Los puntos no deben cruzarse",
  asked: "¿Dónde está el tablero?",
  pinHint:
    "Arrastra los puntos al centro de la primera y la última casilla de las filas de arriba y abajo.",
  pins: [
    "Casilla superior izquierda",
    "Casilla superior derecha",
    "Casilla inferior izquierda",
    "Casilla inferior derecha",
  ],
  readHere: "Leer aquí",
  problems: {
    "no-reader": "No se ha podido iniciar el lector de imágenes. La primera vez necesita conexión.",
    "unreadable-picture":
      "Este navegador no puede abrir ese archivo. Prueba con un JPEG, un PNG o una captura.",
    "huge-picture": "Tiene más de 64 megapíxeles. Usa una más pequeña.",
  },
} satisfies typeof en;
