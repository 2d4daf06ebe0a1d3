// Taking a board in.

import type en from "../en/entry.ts";
import { hexes, villages } from "./words.ts";

export default {
  entry: {
    hexes: "Felder",
    harbors: "Häfen",
    size: "Brettgröße",
    sizes: hexes,
    hex: (place) => `Feld ${place}`,
    edge: (place) => `Küste ${place}`,
    empty: "leer",
    askTile: "Was zeigt das markierte Feld?",
    askNumber: "Welche Zahl liegt darauf?",
    askFix: "Wähle Rohstoff oder Zahl",
    askPick: "Tippe auf ein falsches Feld",
    askFrame: "Stimmen die Häfen?",
    askKind: "Welcher Hafen ist markiert?",
    askMove: "Wähle die Art oder eine neue Kante",
    askAdd: "Welcher Hafen soll hierhin?",
    askSpiral: "Stimmt die Spirale?",
    spiralHint: "Sonst gib weiter Zahlen ein.",
    askLast: "Stimmt die letzte Zahl?",
    lastHint: "Sonst gib die richtige ein.",
    fixHint: "Falsch? Geh zurück oder tippe aufs Feld.",
    keyHint: "Erst die Buchstaben, dann die Zahlen. Enter bestätigt, die Rücktaste nimmt zurück.",
    any: "Alle",
    harborHint: "Tippe auf einen Hafen zum Ändern, auf freie Küste für einen neuen.",
    left: (count) => (count < 0 ? `${-count} zu viel` : `noch ${count}`),
    spiral: "Ja, ergänzen",
    done: "Fertig",
    turn: "Häfen drehen",
    usual: "Übliche Häfen setzen",
    kinds: "Einzeln eingeben",
    none: "Keine Häfen",
    remove: "Entfernen",
  },

  recent: {
    title: "Letzte Bretter",
    unfinished: "Halb eingegeben",
    villages: (count) => (count ? villages(count) : "Keine Siedlungen"),
  },

  places: {
    inRow: (row, nth) => `Reihe ${row}, ${nth} Feld`,
    nth: ["erstes", "zweites", "drittes", "viertes", "fünftes", "sechstes"],
    harbors: (place) => `Hafen Nr. ${place}`,
    villages: (place) => `Siedlung Nr. ${place}`,
    roads: (place) => `Straße der Siedlung Nr. ${place}`,
  },

  trouble: {
    link: "Dieser Link ließ sich nicht öffnen.",
    input: "Dieses Brett ließ sich nicht lesen.",
    picture: "Dieses Bild ließ sich nicht lesen.",
    attribute: "Dieses Brett lässt sich nicht anzeigen.",
    other: "Das hat nicht geklappt.",
    check: "Prüfe, ob das dein Brett ist.",
  },
} satisfies typeof en;
