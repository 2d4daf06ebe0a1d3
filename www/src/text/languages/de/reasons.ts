// The engine's reasons.

import type { Naming, Phrases } from "../../phrases.ts";
import { brought } from "./plan.ts";
import { compound, harborOf, pips, plural, terrain, words } from "./words.ts";

const hexes = (count: number) => plural(count, "Landfeld", "Landfelder");
const resources = (count: number) => plural(count, "Rohstoff", "verschiedene Rohstoffe");
const numbers = (count: number) => plural(count, "Zahl", "verschiedene Zahlen");
const together = (what: string) => `${what} mit der ersten Siedlung`;
const against = (own: number, theirs: number) => `${pips(own)} statt ${theirs}`;
const lastStrong = (kind: keyof typeof terrain) =>
  `die letzte starke ${compound(terrain[kind], "quelle")}`;
const income = (count: number, name: Naming) =>
  name.secondIsCity ? `${plural(count, "Karte", "Karten")} in 36 Würfen` : pips(count);
const toTrade = (count: number, name: Naming) => `${income(count, name)} zum Tauschen`;

export default {
  hexes: (d) => hexes(d.count),
  resources: (d) => resources(d.count),
  numbers: (d) => numbers(d.count),
  pips: (d) => pips(d.count),
  "hexes-together": (d) => together(hexes(d.count)),
  "resources-together": (d) => together(resources(d.count)),
  "numbers-together": (d) => together(numbers(d.count)),
  "pips-together": (d) => together(pips(d.count)),

  "scarce-resource": (d) => [
    `${terrain[d.resource]} ist knapp, und keine freie Kreuzung hat mehr`,
    `${pips(d.pips)} von ${d.boardPips}`,
  ],
  "best-resource": (d) => [lastStrong(d.resource), against(d.pips, d.left)],
  "takes-from": (d, name) => [
    `${lastStrong(d.resource)}, und ${name.player(d.player)} hat noch keine`,
    against(d.pips, d.left),
  ],
  "most-pips": (d) => ["keine freie Kreuzung bringt mehr Karten", pips(d.pips)],
  "all-resources": () => "damit hast du alle fünf Rohstoffe",
  "adds-resources": (d) => `bringt, was noch fehlt: ${words(d.resources)}`,
  "city-pair": (d, name) => [
    "Erz und Getreide, für Städte",
    `${d.ore} und ${income(d.wheat, name)}`,
  ],
  "road-pair": (d, name) => [
    "Holz und Lehm, für Straßen und Siedlungen",
    `${d.wood} und ${income(d.brick, name)}`,
  ],
  harbor: (d, name) => [`liegt am ${harborOf(d.kind)}`, toTrade(d.pips, name)],
  "starting-cards": (d) =>
    `die Startkarten reichen für eine ${d.buys === "road" ? "Straße" : "Entwicklungskarte"}`,

  "likely-second": (d, name) => [
    `${name.secondIsCity ? "Stadt" : "zweite Siedlung"} wohl auf ${name.corner(d.corner)}: ${
      d.lacks.length ? `dann ohne ${words(d.lacks)}` : "dann alle fünf Rohstoffe"
    }`,
    income(d.pips, name),
  ],
  "second-cards": (d, name) =>
    `als Zweites gebaut, bringt ${name.corner(d.corner)} zum Start ${words(d.cards)}`,
  "harbor-pair": (d, name) => [
    `liegt am ${harborOf(d.kind)}, den ${name.corner(d.corner)} beliefert`,
    toTrade(d.pips, name),
  ],
  "second-harbor": (d, name) => [
    `beliefert den ${harborOf(d.kind)} auf ${name.corner(d.corner)}`,
    toTrade(d.pips, name),
  ],
  "harbor-near": (d, name) => [
    `eine Straße weiter liegt der ${harborOf(d.kind)}, auf ${name.corner(d.corner)}`,
    toTrade(d.pips, name),
  ],
  "next-corner": (d, name) => [`eine Straße weiter liegt ${name.corner(d.corner)}`, pips(d.pips)],

  outproduces: (d, name) => [`mehr Karten als ${name.corner(d.than)}`, against(d.pips, d.theirs)],
  covers: (d, name) => `bringt ${words(d.resources)}, was dir mit ${name.corner(d.than)} fehlt`,
  "stronger-in": (d, name) => [
    `mehr ${terrain[d.resource]} als ${name.corner(d.than)}`,
    against(d.pips, d.theirs),
  ],

  without: (d) => `du stehst ohne ${words(d.resources)} da`,
  "fewer-pips": (d) => [
    "weniger Karten als die beste Kreuzung",
    against(d.pips, d.pips + d.behind),
  ],
  "less-resource": (d) => [
    `weniger ${terrain[d.resource]} als die beste Kreuzung`,
    `um ${pips(d.behind)}`,
  ],

  commodities: (d) => `bringt als Stadt ${brought(d)}`,
  "second-commodities": (d, name) => `eine Stadt auf ${name.corner(d.corner)} bringt ${brought(d)}`,
  "knight-in-hand": () => "die Startkarten reichen für einen aktiven Ritter",
  "knight-in-time": (d) =>
    `${d.percent}\u00a0% Chance auf einen aktiven Ritter vor dem ersten Angriff`,
} satisfies Phrases;
