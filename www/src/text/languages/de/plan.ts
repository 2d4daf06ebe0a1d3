// How to play an opening.

import type en from "../en/plan.ts";
import { plural, terrain, words } from "./words.ts";

const away = (count: number) => `${plural(count, "Straße", "Straßen")} entfernt`;
const paid = (pay: keyof typeof terrain | null) => (pay ? terrain[pay] : "Karten");

export default {
  title: "Strategie",
  kinds: {
    "ore-wheat-sheep": "Erz-Getreide-Wolle",
    roads: "Straßen",
    harbor: "Hafen",
    "all-five": "alle fünf",
    balanced: "ausgewogen",
  },
  ideas: {
    "ore-wheat-sheep": () =>
      "Baue Städte, kaufe Entwicklungskarten und spiele auf die Größte Rittermacht.",
    roads: () =>
      "Breite dich früh mit Straßen und Siedlungen aus und spiele auf die Längste Handelsstraße.",
    harbor: (harbor) => `Tausche am ${harbor} 2:1, und baue dort, wo dieser Rohstoff hereinkommt.`,
    "all-five": () => "Alle Rohstoffe kommen herein, also baue, was die Karten hergeben.",
    balanced: () => "Baue ein, zwei Siedlungen dazu und mach dann die besten zu Städten.",
  },
  without: (resources) => `ohne ${words(resources)}`,
  cures: {
    village: ({ place }) => `siedle dafür auf ${place}`,
    harbor: ({ place, pay, rate }) =>
      `${place ? `siedle auf ${place} und ` : ""}tausche ${paid(pay)} am Hafen, ${rate}:1`,
    trade: ({ pay }) => `biete den anderen ${paid(pay)} dafür`,
    bank: ({ pay, rate }) => `tausche ${paid(pay)} bei der Bank, ${rate}:1`,
  },
  first: "Erstes Sparziel",
  builds: {
    road: "eine Straße",
    village: "eine Siedlung",
    city: "eine Stadt",
    card: "eine Entwicklungskarte",
  },
  grow: (place) => `Baue weiter zu ${place}`,
  away,
  racer: (seat, roads) => `auch ${seat} will dorthin, ${away(roads)}`,
  boxedIn: "In der Nähe gibt es keine gute Kreuzung zum Weiterbauen.",
  produces: (first, second) => `Karten in 36 Würfen, aus ${first} und ${second}`,
} satisfies typeof en;
