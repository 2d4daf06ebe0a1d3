// Practice, its record, and puzzles.

import type en from "../en/practice.ts";
import { plural } from "./words.ts";

export default {
  practice: {
    own: "Practicar con este",
    ask: (seat) => `Eres ${seat}. ¿Dónde construyes?`,
    askRoad: "¿Hacia dónde va la carretera?",
    hint: "Verás el consejo cuando hayas elegido.",
    others: (seat) => `${seat} está eligiendo…`,
    goOn: "Seguir",
    secondPick: "¿Y mi segunda jugada?",
    toReview: "Ver todas las jugadas",
    next: "Otro tablero",
    again: "Repetir tablero",
    leave: "Dejar la práctica",
  },

  record: {
    title: "Mi historial",
    empty: "Aquí se cuentan tus jugadas de práctica.",
    gist: (strong, picks) => `óptimas o excelentes: ${strong} de ${picks}`,
    commonest: "Mis errores más comunes",
    grades: "Mis jugadas",
    kept: "Tus últimas 200 jugadas, guardadas solo en este dispositivo.",
    forget: "Borrar historial",
    cleared: "Has borrado tu historial.",
    restore: "Recuperarlo",
    faults: {
      production: ["Pocas cartas", "Cuenta primero los puntitos que hay bajo los números."],
      mix: ["Mala combinación", "Piensa qué les faltará a los dos poblados, sobre todo trigo."],
      numbers: ["Números repetidos", "Con números distintos, las cartas llegan más a menudo."],
      second: ["El segundo poblado", "Piensa en lo que quedará en la ronda de vuelta."],
      harbor: ["Puertos", "Un puerto solo compensa si tienes mucho que cambiar."],
      room: ["Sin sitio para crecer", "Busca cruces libres a dos carreteras."],
      robber: ["A merced del ladrón", "No te lo juegues todo a una sola casilla."],
      "starting-cards": ["Cartas iniciales", "El segundo poblado te da tu primera mano."],
      denies: ["Ayudar a los demás", "Mira qué necesitan los siguientes y quítaselo."],
      road: ["La carretera", "Oriéntala a un cruce al que llegues antes que nadie."],
    },
  },

  puzzle: {
    ask: (seat) => `¿Dónde debe construir ${seat}?`,
    hint: "Toca un cruce. Verás la solución cuando hayas elegido.",
    reveal: "Ver la solución",
    retry: "Reintentar",
    right: "Correcto",
    wrong: "Aquí no",
    answer: "La solución",
    better: "Habría sido mejor",
    opinion: "Lo que opina el motor",
  },

  daily: {
    title: "Reto diario",
    preparing: "Preparando el reto de hoy…",
    hint: "Un cruce es claramente el mejor y tienes un solo intento. Tócalo.",
    streak: (days) => `Racha de ${plural(days, "día")}`,
    endsStreak: (days) =>
      `Perderás tu racha de ${plural(days, "día")}. Cualquier intento la mantiene.`,
    revealAnyway: "Verla de todos modos",
    tomorrow: "Habrá otro a medianoche.",
    share: "Copiar resultado",
    today: "Reto de hoy",
    leave: "Salir del reto",
  },
} satisfies typeof en;
