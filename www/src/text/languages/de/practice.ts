// Practice, its record, and puzzles.

import type en from "../en/practice.ts";
import { plural } from "./words.ts";

export default {
  practice: {
    own: "Dieses Brett üben",
    ask: (seat) => `Du bist ${seat}. Wo baust du?`,
    askRoad: "Wohin führt die Straße?",
    hint: "Den Tipp siehst du erst nach deiner Wahl.",
    others: (seat) => `${seat} überlegt…`,
    goOn: "Weiter",
    secondPick: "Und mein zweiter Zug?",
    toReview: "Alle Züge ansehen",
    next: "Neues Brett",
    again: "Noch einmal",
    leave: "Training beenden",
  },

  record: {
    title: "Meine Bilanz",
    empty: "Hier werden deine Züge aus dem Training gezählt.",
    gist: (strong, picks) => `${strong} von ${picks} optimal oder sehr gut`,
    commonest: "Meine häufigsten Fehler",
    grades: "Meine Züge",
    kept: "Deine letzten 200 Züge, nur auf diesem Gerät gespeichert.",
    forget: "Bilanz löschen",
    cleared: "Deine Bilanz ist gelöscht.",
    restore: "Wiederherstellen",
    faults: {
      production: ["Zu wenige Karten", "Zähle zuerst die Pünktchen unter den Zahlen."],
      mix: ["Schlechte Mischung", "Frag dich, was beiden Siedlungen fehlt, vor allem Getreide."],
      numbers: ["Doppelte Zahlen", "Verschiedene Zahlen bringen gleichmäßiger Karten."],
      second: ["Die zweite Siedlung", "Überlege, was in der Rückrunde noch frei ist."],
      harbor: ["Häfen", "Ein Hafen lohnt sich nur, wenn du dort viel zu tauschen hast."],
      room: ["Kein Platz zum Ausbau", "Suche freie Kreuzungen zwei Straßen weiter."],
      robber: ["Beute für den Räuber", "Setze nicht alles auf ein starkes Feld."],
      "starting-cards": ["Startkarten", "Die zweite Siedlung bringt deine ersten Karten."],
      denies: ["Hilfe für die anderen", "Schau, was die Nächsten brauchen, und nimm es dir."],
      road: ["Die Straße", "Richte sie auf eine Kreuzung, die du zuerst erreichst."],
    },
  },

  puzzle: {
    ask: (seat) => `Wo sollte ${seat} bauen?`,
    hint: "Tippe auf eine Kreuzung. Die Lösung siehst du erst danach.",
    reveal: "Lösung zeigen",
    retry: "Noch mal",
    right: "Richtig",
    wrong: "Hier nicht",
    answer: "Die Lösung",
    better: "Besser wäre gewesen",
    opinion: "Was der Computer meint",
  },

  daily: {
    title: "Tagesrätsel",
    preparing: "Das Tagesrätsel wird aufgebaut…",
    hint: "Eine Kreuzung ist klar die beste. Tippe darauf, du hast einen Versuch.",
    streak: (days) => `${plural(days, "Tag", "Tage")} in Folge`,
    endsStreak: (days) =>
      `Damit endet deine Serie von ${plural(days, "Tag", "Tagen")}. Auch ein falscher Versuch setzt sie fort.`,
    revealAnyway: "Trotzdem zeigen",
    tomorrow: "Um Mitternacht kommt ein neues.",
    share: "Ergebnis kopieren",
    today: "Heutiges Rätsel",
    leave: "Rätsel verlassen",
  },
} satisfies typeof en;
