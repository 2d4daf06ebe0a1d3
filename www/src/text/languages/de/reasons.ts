// The engine's reasons.

import type { Aspect } from "../../../../../js/engine.ts";
import type { Phrases } from "../../phrases.ts";
import { compound, harborOf, pips, plural, terrain, words } from "./words.ts";

const ASPECTS: Record<Aspect, readonly [string, string]> = {
  production: ["mehr Ertrag", "weniger Ertrag"],
  mix: ["bessere Rohstoffmischung", "schlechtere Rohstoffmischung"],
  numbers: ["besser gestreute Zahlen", "schlechter gestreute Zahlen"],
  second: ["bessere zweite Siedlung", "schwächere zweite Siedlung"],
  harbor: ["bessere Lage zu den Häfen", "schlechtere Lage zu den Häfen"],
  room: ["mehr Platz zum Ausbau", "weniger Platz zum Ausbau"],
  robber: ["sicherer vor dem Räuber", "anfälliger für den Räuber"],
  "starting-cards": ["bessere Startkarten", "schlechtere Startkarten"],
  denies: ["lässt den anderen weniger", "lässt den anderen mehr"],
};

const hexes = (count: number) => plural(count, "Landfeld", "Landfelder");
const resources = (count: number) => plural(count, "Rohstoff", "verschiedene Rohstoffe");
const numbers = (count: number) => plural(count, "Zahl", "verschiedene Zahlen");
const together = (what: string) => `${what} mit der ersten Siedlung`;
const against = (own: number, theirs: number) => `${pips(own)} gegen ${theirs}`;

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
    `${terrain[d.resource]} ist knapp, und hier gibt es am meisten`,
    `${pips(d.pips)} von ${d.boardPips}`,
  ],
  "best-resource": (d) => [
    `die letzte starke ${compound(terrain[d.resource], "quelle")}`,
    against(d.pips, d.left),
  ],
  "most-pips": (d) => ["keine freie Kreuzung bringt mehr Karten", pips(d.pips)],
  "all-resources": () => "macht alle fünf Rohstoffe komplett",
  "adds-resources": (d) => `bringt, was noch fehlt: ${words(d.resources)}`,
  "city-pair": (d) => ["Erz und Getreide, für Städte und Karten", `${d.ore} und ${pips(d.wheat)}`],
  "road-pair": (d) => [
    "Holz und Lehm, für Straßen und Siedlungen",
    `${d.wood} und ${pips(d.brick)}`,
  ],
  harbor: (d) => [`am ${harborOf(d.kind)}, mit Karten zum Tauschen`, pips(d.pips)],
  "harbor-pair": (d, name) => [
    `am ${harborOf(d.kind)}, den die zweite Siedlung beliefert`,
    `${pips(d.pips)} mit ${name(d.corner)}`,
  ],
  "starting-cards": (d) =>
    `die Startkarten reichen für eine ${d.buys === "road" ? "Straße" : "Entwicklungskarte"}`,
  partner: (d, name) => [
    `passt gut zu ${name(d.corner)} als zweiter Siedlung`,
    `in ${d.percent}\u00a0% der Partien`,
  ],
  room: (d, name) => [
    `die Straße führt zu ${name(d.corner)}`,
    `bleibt in ${d.percent}\u00a0% der Partien frei`,
  ],
  blocks: (d, name) => [`nimmt ${d.player} die beste zweite Kreuzung`, name(d.corner)],

  outproduces: (d) => ["bringt mehr Karten", against(d.pips, d.theirs)],
  covers: (d) => `verhindert einen Mangel an ${words(d.resources)}`,
  "stronger-in": (d) => [
    `mehr ${terrain[d.resource]}, und daran fehlt es`,
    against(d.pips, d.theirs),
  ],
  "wider-numbers": (d) => ["mehr Würfe bringen eine Karte", `${d.rolls} von 36 gegen ${d.theirs}`],
  "better-second": (d) => ["erlaubt eine stärkere zweite Siedlung", against(d.pips, d.theirs)],
  "harbor-near": (d, name) => [
    `der ${harborOf(d.kind)} nützt mehr`,
    `auf ${name(d.corner)}, ${pips(d.pips)} zum Tauschen`,
  ],
  "more-room": (d, name) => ["mehr Platz zum Ausbau", `vor allem auf ${name(d.corner)}`],
  safer: (d) => ["verliert weniger an den Räuber", against(d.pips, d.theirs)],
  "better-start": (d) => ["nützlichere Startkarten", words(d.cards)],
  denies: (d) => `lässt ${d.player} einen schwächeren Start`,
  "ahead-in": (d) => ASPECTS[d.topic][0],
  level: () => "kaum ein Unterschied",

  lacks: (d) => `ein Start ohne ${words(d.resources)}`,
  "fewer-pips": (d) => [
    "weniger Karten als die beste Kreuzung",
    against(d.pips, d.pips + d.behind),
  ],
  "less-resource": (d) => [
    `weniger ${terrain[d.resource]} als die beste Kreuzung`,
    `um ${pips(d.behind)}`,
  ],
  "behind-in": (d) => `${ASPECTS[d.topic][1]} als die beste Kreuzung`,
} satisfies Phrases;
