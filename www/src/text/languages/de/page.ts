// The bar, the menu, the table and the board.

import type en from "../en/page.ts";

export default {
  language: "Deutsch",

  title: "Osadníci: wo du in Catan am besten baust",

  about: "Freie Software. Ohne Verbindung zu den Inhabern der Marke CATAN.",

  bar: {
    enter: "Brett eingeben",
    undo: "Zurück",
    redo: "Vor",
    menu: "Menü",
    close: "Schließen",
    cancel: "Abbrechen",
  },

  menu: {
    learn: "Lernen",
    thisBoard: "Dieses Brett",
    boards: "Bretter",
    random: "Zufallsbrett",
    large: "Zufällig, groß",
    beginners: "Für Einsteiger",
    practice: "Training",
    open: "Einfügen, öffnen",
    clear: "Neu aufstellen",
    keep: "Speichern und teilen",
    share: "Link kopieren",
    code: "Code kopieren",
    png: "Als PNG",
    json: "Als JSON",
    embed: "Einbetten",
    colors: "Farben der Figuren",
    page: "Diese Seite",
    language: "Sprache",
    theme: "Design",
    themes: { auto: "Automatisch", light: "Hell", dark: "Dunkel" },
    demo: "Bretter im Artikel (englisch)",
    shortcuts: "Tasten: Pfeile wandern übers Brett, Enter baut, I prüft, Strg+Z nimmt zurück.",
  },

  colors: {
    red: "Rot",
    blue: "Blau",
    white: "Weiß",
    orange: "Orange",
    green: "Grün",
    brown: "Braun",
    purple: "Lila",
    black: "Schwarz",
    pink: "Rosa",
    yellow: "Gelb",
  },

  table: {
    title: "Spieler und Regeln",
    short: "Spieler",
    place: (place) => `${place}.`,
    anySeat: "Egal",
    criterion: "Kriterium",
    criteria: {
      best: "Beste (simuliert)",
      production: "Meiste Pünktchen",
      hexes: "Meiste Felder",
      resources: "Meiste Rohstoffe",
      numbers: "Meiste Zahlen",
    },
    order: "Reihenfolge beim Aufstellen",
    me: "ich",
    turn: (turn, seat) => `Zug ${turn}: ${seat}`,
    myColor: "Deine Farbe?",
    theirColor: (seat) => `Farbe von ${seat}?`,
    otherColor: "Andere Farbe",
  },

  expansions: { "cities-and-knights": "Städte & Ritter" },

  welcome: {
    what: "Tipps für deine Startaufstellung in Catan.",
    sample: "Das Brett ist ein Beispiel.",
    howMany: "Wie viele spielen?",
    expansion: "Erweiterung?",
    when: "Wann bist du dran?",
    unknown: "Unklar",
  },

  step: {
    mine: "Du bist dran. Tippe dorthin, wo du baust.",
    myCity: "Du bist dran. Tippe dorthin, wo deine Stadt hinkommt.",
    theirs: (seat) => `Tippe dorthin, wo ${seat} baut.`,
    road: "Tippe auf ihre Straße.",
    roadOr: (seat, mine) =>
      `Tippe auf ihre Straße oder dorthin, wo ${mine ? "du jetzt baust" : `${seat} jetzt baut`}.`,
    advisedRoad: "Tippe auf ihre Straße. Die goldene ist die beste.",
    skip: "Weiter",
    wait: "Warte, bis du dran bist.",
    verdict: "Sieh dir die Bewertung an, dann weiter.",
    chosen: "Vertippt?",
    done: "Fertig",
    over: "Alles steht. Tippe auf einen Zug, um ihn zu sehen.",
  },

  roads: {
    label: "Straßen",
    towards: (seat, place) => `Straße von ${seat} in Richtung ${place}`,
    takeUp: "gelegt, zum Entfernen drücken",
    leads: (corner) => `Ihre Straße führt zu ${corner}.`,
  },

  rules: {
    title: "Regeln",
    presets: "Regelwerk",
    usual: "Normales Spiel",
    duel: "Online eins gegen eins",
    opponents: "Wie spielen die anderen?",
    casual: "Zum Spaß",
    strong: "Sehr gut",
    trading: "Handeln die Spieler miteinander?",
    points: "Nötige Siegpunkte",
    discardOver: "So viele Karten sind bei einer Sieben sicher",
    friendlyRobber: "Freundlicher Räuber",
    robberHint: "Ein freundlicher Räuber verschont alle mit höchstens zwei offenen Siegpunkten.",
    yes: "Ja",
    no: "Nein",
    trades: "Mit Handel",
    noTrades: "Ohne Handel",
    toPoints: (points) => `Bis ${points} Siegpunkte`,
    safeHand: (cards) => `${cards} Karten sind sicher`,
  },

  fair: {
    title: "Fairness und Aufbau",
    board: "Faires Brett",
    dealFor: "Ein faires Brett für wie viele Spieler?",
    dealing: "Suche ein faires Brett…",
    weighing: "Bewerte das Brett…",
    verdicts: {
      fair: (players) => `Fair für ${players} Spieler`,
      passable: (players) => `Etwas unausgewogen für ${players} Spieler`,
      unfair: (players) => `Unausgewogen für ${players} Spieler`,
    },
    chances:
      "Geschätzte Siegchancen nach Reihenfolge, wenn alle gut bauen. Echte Partien sind weniger ausgeglichen.",
    print: "Drucken",
    play: "Damit spielen",
  },

  board: {
    label: "Spielbrett",
    corners: "Kreuzungen",
    row: (row) => `Reihe ${row}`,
    inspect: "Prüfen",
    heat: "Heatmap",
    numbers: "Nummern zeigen",
    edit: "Ändern",
    inspecting: "Tippe zum Prüfen auf eine Kreuzung. Gebaut wird nichts.",
    advised: "empfohlen",
    move: "Versetzen",
    takeBack: "Entfernen",
    moving: (seat) => `Tippe dorthin, wo ${seat} wirklich gebaut hat.`,
  },
} satisfies typeof en;
