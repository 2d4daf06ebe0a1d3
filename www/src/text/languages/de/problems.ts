// The engine's errors and warnings.

import type { ProblemPhrases } from "../../phrases.ts";
import { compound, harborOf, hexes, listed, terrain } from "./words.ts";

const TYPES = {
  board: "ein Brett",
  object: "ein Objekt",
  list: "eine Liste",
  number: "eine Zahl",
  boolean: "true oder false",
  word: "ein Wort",
};
const nearest = (known: string) => (known ? `; meinst du „${known}“?` : "");
const pair = (corners: number[]) => `die Kreuzungen ${listed(corners)}`;
const unusual = (what: string, d: { found: number; usual: number }) =>
  `${what}: ${d.found} auf dem Brett, ${d.usual} in der Schachtel`;
const size = (bytes: number) => (bytes < 2 ** 20 ? `${bytes / 1000} kB` : `${bytes / 2 ** 20} MiB`);

const problems: ProblemPhrases = {
  "too-large": (d) => `die Eingabe ist größer als ${size(d.max)}; ein Brett ist viel kürzer`,
  "too-deep": (d) => `die Eingabe ist tiefer als ${d.max} Ebenen verschachtelt`,
  "bad-encoding": () => "das ist kein lesbarer Text; speichere die Datei als UTF-8",
  picture: () => "das ist ein Bild, kein Text; öffne es als Foto des Bretts",
  "not-a-board": (d) =>
    `„${d.found}“ passt zu keinem unserer Formate; nimm unseren Code, Link oder JSON, Zeilen mit Wörtern oder einen Spielstand aus Catanatron`,
  "bad-json": (d) =>
    `Fehler im JSON in Zeile ${d.line}, Spalte ${d.column}; Schlüssel und Wörter gehören in doppelte Anführungszeichen`,
  "cut-off": () => "dem Code fehlt das Ende; kopiere ihn noch einmal ganz",
  "no-board": () =>
    "der Link enthält kein Brett von uns; falls er abgeschnitten ist, kopiere ihn ganz",
  "newer-code": (d) => `der Code „${d.found}“ stammt aus einer neueren Version; lade die Seite neu`,
  "bad-code": (d) => `„${d.found}“ gehört nicht an diese Stelle des Codes`,
  cyclic: () => "das Objekt enthält sich selbst",
  unreadable: () => "der Wert lässt sich nicht lesen",
  "wrong-type": (d) => `hierhin gehört ${TYPES[d.expected]}, nicht ${d.found}`,
  "unknown-word": (d) => `das Wort „${d.found}“ ist unbekannt${nearest(d.nearest)}`,
  "unknown-key": (d) => `der Schlüssel „${d.found}“ ist unbekannt${nearest(d.nearest)}`,
  "missing-key": (d) => `der Schlüssel „${d.key}“ fehlt`,
  "key-twice": (d) => `der Schlüssel „${d.found}“ wiederholt „${d.earlier}“; behalte nur einen`,
  "hex-count": (d) => `ein Brett hat 19 oder 30 Felder, nicht ${d.found}`,
  "row-length": (d) => `Reihe ${d.row} hat ${hexes(d.found)} statt ${d.expected}`,
  "bad-coordinates": () =>
    "die Koordinaten der Felder passen nicht zu ihrer Reihenfolge; gib sie Reihe für Reihe von links oben an",
  "base-game-only": (d) =>
    `„${d.found}“: Wir kennen nur das Basisspiel und Städte & Ritter, weder Seefahrer noch andere Erweiterungen`,
  "bad-number": (d) => `es gibt keinen Zahlenchip ${d.found}; nimm 2–6 oder 8–12`,
  "missing-number": (d) =>
    `dem ${compound(terrain[d.resource], "feld")} fehlt die Zahl; nimm 2–6 oder 8–12`,
  "numbered-desert": (d) => `auf der Wüste liegt kein Zahlenchip; entferne die ${d.found}`,
  "bad-corner": (d) => `es gibt keine Kreuzung ${d.found}; nimm 0 bis ${d.max}`,
  "harbor-corner-count": (d) => `ein Hafen hat zwei Kreuzungen, nicht ${d.found}`,
  "harbor-not-on-edge": (d) =>
    `${pair(d.corners)} sind nicht benachbart; ein Hafen liegt an einer Kante der Küste`,
  "inland-harbor": (d) =>
    `${pair(d.corners)} verbindet eine Kante im Landesinneren; ein Hafen liegt an der Küste`,
  "not-on-coast": (d) => `Kreuzung ${d.found} liegt nicht an der Küste und kann keinen Hafen haben`,
  "harbor-twice": (d) => `${pair(d.corners)} haben schon einen Hafen; entferne einen`,
  "unclear-corner": (d) =>
    `${d.corners.length > 0 ? "mehr als eine" : "keine"} Kreuzung hat die Zahlen „${d.found}“; gib die Nummern der Kreuzungen an, mit Kommas getrennt`,
  "corner-taken": (d) => `auf Kreuzung ${d.corner} steht schon eine Siedlung; wähle eine freie`,
  "too-close": (d) =>
    `Kreuzung ${d.corner} liegt neben der Siedlung auf ${d.village}; halte zwei Kanten Abstand`,
  "too-many-villages": (d) =>
    `${d.players} Spieler setzen ${d.max} Siedlungen, nicht ${d.found}; entferne welche oder nimm Spieler dazu`,
  "bad-road": (d) =>
    d.corners.length > 0
      ? `diese Straße kann nicht zu ${d.found} führen; nimm ${listed(d.corners, "disjunction")}`
      : "zu dieser Straße fehlt die Siedlung; ergänze sie oder entferne die Straße",
  "bad-rule": (d) =>
    `diese Regel kann nicht ${d.found} sein; nimm ${"known" in d ? d.known.join(" oder ") : `${d.min} bis ${d.max}`}`,
  "bad-players": (d) => `auf diesem Brett spielen 2 bis ${d.max} Spieler, nicht ${d.found}`,
  "bad-player": (d) => `Spieler „${d.found}“ sitzt nicht am Tisch; nimm A bis ${d.last}`,
  "numbered-player": (d) => `Spieler heißen A, B, …; nimm einen Buchstaben statt ${d.found}`,
  "bad-criterion": (d) => `es gibt kein Kriterium ${d.found}; nimm 1, 2, 3, production oder best`,
  "bad-attribute": (d) => `„${d.found}“ ist hier unbekannt; nimm ${listed(d.known, "disjunction")}`,
  "unusual-tiles": (d) => unusual(`Felder mit ${terrain[d.resource]}`, d),
  "unusual-tokens": (d) => unusual(`Zahlenchips mit der ${d.number}`, d),
  "unusual-harbors": (d) => unusual(harborOf(d.kind), d),
  "touching-reds": (d) =>
    `${listed(d.numbers)} grenzen aneinander; rote Zahlen liegen sonst getrennt`,
  "touching-harbors": (d) => `an Kreuzung ${d.corner} liegen zwei Häfen`,
  "ignored-key": (d) => `die Angabe „${d.found}“ verstehen wir nicht und lassen sie aus`,
  "ignored-title": (d) =>
    `die Zeile „${d.found}“ können wir nicht verwenden; schreibe Angaben einzeln, etwa „Spieler: 3“ oder „Siedlungen: 45, 9“`,
  "corner-by-tokens": (d) =>
    `„${d.found}“ wurde als die Zahlen an Kreuzung ${d.corner} gelesen; trenne mehrere Siedlungen mit Kommas`,
  "joined-digits": (d) =>
    `„${d.found}“ wurde als eine Kreuzung gelesen; trenne zwei Siedlungen mit einem Bindestrich`,
};

export default problems;
