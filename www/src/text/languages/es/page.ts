// The bar, the menu, the table and the board.

import type en from "../en/page.ts";

export default {
  language: "Español",

  title: "Osadníci: dónde construir en Catan",

  about: "Software libre. Sin relación con los titulares de la marca CATAN.",

  bar: {
    enter: "Poner mi tablero",
    undo: "Deshacer",
    redo: "Rehacer",
    menu: "Menú",
    close: "Cerrar",
    cancel: "Cancelar",
  },

  menu: {
    learn: "Aprender",
    thisBoard: "Este tablero",
    boards: "Tableros",
    random: "Tablero al azar",
    large: "Grande al azar",
    beginners: "Para principiantes",
    practice: "Practicar",
    open: "Pegar o abrir",
    clear: "Empezar de nuevo",
    keep: "Guardar y compartir",
    share: "Copiar enlace",
    code: "Copiar código",
    png: "Guardar PNG",
    json: "Guardar JSON",
    embed: "Insertar",
    colors: "Colores de las piezas",
    page: "Esta página",
    language: "Idioma",
    theme: "Tema",
    themes: { auto: "Automático", light: "Claro", dark: "Oscuro" },
    demo: "Tableros en un artículo (inglés)",
    shortcuts:
      "Teclas: las flechas recorren el tablero, Intro construye, I examina, Ctrl+Z deshace.",
  },

  colors: {
    red: "Rojo",
    blue: "Azul",
    white: "Blanco",
    orange: "Naranja",
    green: "Verde",
    brown: "Marrón",
    purple: "Morado",
    black: "Negro",
    pink: "Rosa",
    yellow: "Amarillo",
  },

  table: {
    title: "Jugadores y reglas",
    short: "Mesa",
    place: (place) => `${place}.º`,
    anySeat: "Da igual",
    criterion: "Criterio",
    criteria: {
      best: "Mejor (simulado)",
      production: "Más puntitos",
      hexes: "Más casillas",
      resources: "Más recursos",
      numbers: "Más números",
    },
    order: "Orden de colocación",
    me: "yo",
    turn: (turn, seat) => `Turno ${turn}: ${seat}`,
    myColor: "¿Tu color?",
    theirColor: (seat) => `¿Color de ${seat}?`,
    otherColor: "Otro color",
  },

  expansions: { "cities-and-knights": "Ciudades y Caballeros" },

  welcome: {
    what: "Consejos para tu colocación inicial en Catan.",
    sample: "Este tablero es un ejemplo.",
    howMany: "¿Jugadores?",
    expansion: "¿Expansión?",
    when: "¿Cuándo te toca?",
    unknown: "No sé",
  },

  step: {
    mine: "Tu turno. Toca el cruce donde construyes.",
    myCity: "Tu turno. Toca el cruce donde pones tu ciudad.",
    theirs: (seat) => `Toca el cruce donde construye ${seat}.`,
    road: "Toca su carretera.",
    roadOr: (seat, mine) =>
      `Toca su carretera o el cruce donde ${mine ? "construyes tú" : `construye ${seat}`}.`,
    advisedRoad: "Toca su carretera. La dorada es la mejor.",
    skip: "Omitir",
    wait: "Espera tu turno.",
    verdict: "Mira cómo te ha ido y sigue.",
    chosen: "¿Un error?",
    done: "Listo",
    over: "Ya está todo. Toca un turno para verlo.",
  },

  roads: {
    label: "Carreteras",
    towards: (seat, place) => `Carretera de ${seat} hacia ${place}`,
    takeUp: "colocada, pulsa para quitarla",
    leads: (corner) => `Su carretera lleva al ${corner}.`,
  },

  rules: {
    title: "Reglas",
    presets: "Modalidad",
    usual: "Partida normal",
    duel: "Uno contra uno en línea",
    opponents: "¿Cómo juegan los demás?",
    casual: "Por diversión",
    strong: "Muy bien",
    trading: "¿Los jugadores comercian entre sí?",
    points: "Puntos de victoria",
    discardOver: "Máximo de cartas a salvo de un siete",
    friendlyRobber: "Ladrón amistoso",
    robberHint: "El ladrón amistoso deja en paz a quien muestra dos puntos de victoria o menos.",
    yes: "Sí",
    no: "No",
    trades: "Con comercio",
    noTrades: "Sin comercio",
    toPoints: (points) => `A ${points} puntos`,
    safeHand: (cards) => `${cards} cartas a salvo`,
  },

  fair: {
    title: "Equilibrio y montaje",
    board: "Tablero justo",
    dealFor: "Crear un tablero justo para este número de jugadores",
    dealing: "Buscando un tablero justo…",
    weighing: "Evaluando el tablero…",
    verdicts: {
      fair: (players) => `Justo para ${players} jugadores`,
      passable: (players) => `Algo desigual para ${players} jugadores`,
      unfair: (players) => `Desigual para ${players} jugadores`,
    },
    chances:
      "Opciones estimadas según el orden, si todos eligen bien. Las partidas reales salen menos igualadas.",
    print: "Imprimir",
    play: "Jugar con él",
  },

  board: {
    label: "Tablero",
    corners: "Cruces",
    row: (row) => `Fila ${row}`,
    inspect: "Lupa",
    heat: "Mapa de calor",
    numbers: "Numerar cruces",
    edit: "Editar",
    inspecting: "Toca un cruce para examinarlo. No se construye nada.",
    advised: "mejor opción",
    move: "Mover",
    takeBack: "Retirar",
    moving: (seat) => `Toca el cruce donde construyó ${seat} en realidad.`,
  },
} satisfies typeof en;
