// The advice, the review, and what their marks and figures mean.

import type en from "../en/coach.ts";
import plan from "./plan.ts";
import practice from "./practice.ts";
import { form, plural } from "./words.ts";

export default {
  ...practice,

  plan,

  advice: {
    label: "Empfehlung",
    thinking: "Ich überlege…",
    yourTurn: "Du bist dran: Bau auf dem Stern",
    forSeat: (seat) => `Am besten für ${seat}`,
    probably: "Das bekommst du wohl mindestens",
    ifFree: "Am besten für dich, falls noch frei",
    done: "Deine beiden stehen",
    toWin: "Siegchance",
    measure: {
      production: (count) => form(count, "Pünktchen", "Pünktchen"),
      hexes: (count) => form(count, "Feld", "Felder"),
      resources: (count) => form(count, "Rohstoff", "Rohstoffe"),
      numbers: (count) => form(count, "Zahl", "Zahlen"),
    },
    against: {
      best: "genauso gut",
      excellent: "fast so gut",
      good: "etwas schwächer",
      doubtful: "schwächer",
      mistake: "viel schwächer",
    },
    outlooks: { probable: "wohl frei", possible: "evtl. frei", unlikely: "wohl weg" },
    lasts: (chance) => `In ${chance} der Partien bei diesem Zug noch frei`,
    likely: "wohl deine",
    road: (way) => `Leg die Straße nach ${way}`,
    ways: ["oben", "rechts oben", "rechts unten", "unten", "links unten", "links oben"],
    runnersUp: "Die nächstbesten",
    askWhy: "Warum nicht woanders?",
    firstFree: "Nimm davon die erste freie",
    second: "Zweite Siedlung",
    probablyAt: (corner) => `wohl ${corner}`,
    ifYouGet: (corner) => `falls du ${corner} bekommst`,
    secondHint: (first) => `Nimm nach ${first} die erste davon, die noch frei ist.`,
    wholeList: "Ganze Liste",
    gone: "weg",
    goneCount: (count) => `${count} weg`,
    longShots: (count) => `${count} wohl weg`,
    forecast: "Siegchance aller Spieler nach jetzigem Stand",
    ifAllPickWell: "Chance bei gutem Spiel",
    estimate: "Die Chancen sind Schätzungen aus simulierten Partien.",
    unusual: (count) => `Ungewöhnliches Brett: ${plural(count, "Hinweis", "Hinweise")}`,
  },

  inspector: {
    taken: (seat) => `Hier steht eine Siedlung von ${seat}.`,
    tooClose: (seat) => `Zu nah: Direkt daneben steht eine Siedlung von ${seat}.`,
    over: "Die Gründungsphase ist vorbei, es wird nichts mehr gebaut.",
    build: (seat) => `Für ${seat} bauen`,
    place: (rank) => `Platz ${rank}`,
    rank: (rank, of) => `Platz ${rank} von ${of}`,
    asSecond: (standing) => `Als zweite Siedlung ${standing}`,
  },

  why: {
    title: "Was sie unterscheidet",
    edge: (best) => `Worin ${best} besser ist:`,
    versus: (other, words) => `Gegenüber ${other}: ${words}`,
    but: (own, words) => `Für ${own} spricht: ${words}`,
  },

  review: {
    title: "Alle Siedlungen stehen",
    chances: "Siegchance",
    picks: "Alle Züge",
    tapPick: "antippen für die Gründe",
    byChance: (criterion) =>
      `Bewertet wird die Siegchance, daher kann auch ein Zug nach „${criterion}“ ein Fehler sein.`,
    grades: {
      best: "Optimal",
      excellent: "Sehr gut",
      good: "Gut",
      doubtful: "Fraglich",
      mistake: "Fehler",
    },
    yours: "Dein Zug",
    advised: (chance) => `Die empfohlene Kreuzung, mit damals ${chance} Siegchance.`,
    level: "Genauso gut wie",
    nearTie: "Fast so gut wie",
    better: (best, own) => `Besser, mit ${best} Siegchance statt ${own}`,
    road: "Die Straße",
    betterRoad: (way) => `Die Straße läge besser nach ${way}`,
    weakRoad: "Straße schwach",
  },

  legend: {
    title: "Was die Zeichen bedeuten",
    star: "Die beste freie Kreuzung. Der Pfeil zeigt, wohin die Straße gehört.",
    ranks: "Die nächstbesten für dieselbe Siedlung. Ein goldener Rand heißt: fast so gut.",
    likely: "Die Kreuzung, die du wohl bekommst, wenn du dran bist.",
    grow: "Wohin die Strategie eine spätere Siedlung setzen würde.",
    names:
      "„Erz 8“ ist das Erzfeld mit der 8, und 8‑10 ist die Kreuzung zwischen einer 8 und einer 10.",
    pips: "Die Pünktchen unter einer Zahl zeigen, wie oft sie fällt: fünf Pünktchen, fünf von 36 Würfen.",
    chances:
      "Wie oft du von dort gewinnst, wenn die anderen wie üblich wählen. Zu viert sind 25\u00a0% der Schnitt.",
    bar: "Der Balken: die Chance jedes Spielers, wenn ab jetzt alle gut wählen.",
    production: "Pünktchen auf dem ganzen Brett",
    heat: (measure) => `Heatmap: ${measure}`,
  },
} satisfies typeof en;
