// Sharing and embedding.

import type en from "../en/share.ts";

export default {
  share: {
    paste: "Ein Code, ein Link, JSON oder Zeilen wie „Erz 10, Wolle 2, Holz 9“",
    open: "Öffnen",
    file: "Datei öffnen",
    link: "Link zu dieser Stellung",
    code: "Code des Bretts",
    copy: "Kopieren",
    copied: "Kopiert.",
    copyYourself: "Der Browser wollte nicht kopieren. Markiere den Text und kopiere ihn selbst.",
    show: "Zeigen als",
    modes: {
      advisor: "Ganzer Ratgeber",
      diagram: "Festes Diagramm",
      puzzle: "Rätsel",
      daily: "Tagesrätsel",
    },
    script: "Für deine Seite",
    frame: "Für Foren, die keine Skripte erlauben",
    preview: "Vorschau",
    own: "Eigener Text und Markierungen",
    hideAdvice: "Meinung des Ratgebers verbergen",
    numbering: "Kreuzungen haben die weißen Nummern, Felder die dunklen.",
    fields: {
      caption: "Bildunterschrift",
      marks: "Beschriftung an Kreuzungen",
      arrows: "Pfeile zwischen Kreuzungen",
      highlight: "Hervorgehobene Felder",
      answer: "Deine Lösung: eine oder mehrere Kreuzungen",
      explanation: "Deine Erklärung, sichtbar nach der Antwort",
    },
    newRelease:
      "Die Seite wurde inzwischen aktualisiert. Lade sie neu und versuch es noch einmal; dein Brett bleibt erhalten.",
    noLanguage: (name) =>
      `${name} ließ sich nicht laden. Beim ersten Mal braucht eine Sprache das Internet.`,
    noEngine:
      "Der Ratgeber braucht WebAssembly. Diesem Browser fehlt es, oder es ist abgeschaltet, etwa im Blockierungsmodus. Erlaube es für diese Seite oder nimm einen anderen Browser.",
  },

  diagramFaults: {
    corner: (found, most) => `„${found}“ ist keine Kreuzung; nimm 0 bis ${most}`,
    hex: (found, most) => `„${found}“ ist kein Feld; nimm 0 bis ${most}`,
    mark: (found) =>
      `„${found}“ ist keine Markierung; schreibe Kreuzung, Doppelpunkt und Beschriftung, etwa 28: Hier`,
    label: (found, most) =>
      `„${found}“ ist keine Beschriftung; nimm höchstens ${most} Zeichen Text`,
    arrow: (found) => `„${found}“ ist kein Pfeil; schreibe zwei Kreuzungen, etwa 28>33`,
    twice: (found) => `„${found}“ kommt doppelt vor`,
    taken: (found) =>
      `auf Kreuzung ${found} lässt sich nicht bauen, sie kann nicht die Lösung sein`,
  },
} satisfies typeof en;
