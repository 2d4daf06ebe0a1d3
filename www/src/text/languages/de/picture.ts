// The words for reading a board from a picture.

import type en from "../en/picture.ts";
import { plural } from "./words.ts";

export default {
  take: "Foto machen",
  choose: "Bild wählen",
  drop: "Ein Foto oder Screenshot. Einfügen oder Hineinziehen geht auch.",
  private: "Das Bild verlässt dieses Gerät nie.",
  orTaps: "Oder mit den Tasten, Feld für Feld.",
  byTaps: "Lieber eintippen",
  loading: "Lade die Bilderkennung, nur dieses eine Mal…",
  reading: "Lese das Bild…",
  yours: "Dein Bild",
  ours: "So erkannt",
  askMatch: "Passt das zu deinem Brett?",
  matchHint: "Tippe auf jedes falsche Feld.",
  doubts: (count) => `Bei ${plural(count, "Stelle", "Stellen")} mit „?“ fragen wir nach.`,
  matches: "Passt",
  unsure: "unsicher",
  misplaced: "Raster anpassen",
  noPieces: "Ohne Figuren",
  askTile: "Was zeigt dieses Feld?",
  askNumber: "Welche Zahl ist das?",
  askKind: "Welcher Hafen ist das?",
  guess: (guess) => `Wir vermuten: ${guess}`,
  otherHarbors: "Die Häfen liegen woanders",
  askFirst: "Welche Siedlung stand zuerst?",
  askNext: "Welche kam danach?",
  orderHint: "Tippe sie im Bild an oder hier.",
  strange: "Das ist keine Startaufstellung",
  strangeHint: "Du kannst die Siedlungen danach eintippen.",
  skipPieces: "Weglassen",
  lost: "Kein Brett gefunden",
  advice: "Halte das Handy über den Tisch, mit allen Feldern im Bild und ohne Spiegelung.",
  crossed: "Die Punkte dürfen sich nicht kreuzen",
  asked: "Wo ist das Brett?",
  pinHint: "Zieh die Punkte mitten auf das erste und letzte Feld der obersten und untersten Reihe.",
  pins: ["Feld links oben", "Feld rechts oben", "Feld links unten", "Feld rechts unten"],
  readHere: "Hier lesen",
  problems: {
    "no-reader": "Die Bilderkennung ließ sich nicht starten. Beim ersten Mal braucht sie Internet.",
    "unreadable-picture":
      "Dieser Browser kann die Datei nicht öffnen. Versuch es mit JPEG, PNG oder einem Screenshot.",
    "huge-picture": "Es hat mehr als 64 Megapixel. Nimm ein kleineres.",
  },
} satisfies typeof en;
