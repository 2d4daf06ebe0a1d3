// The engine's reasons.

import type { Phrases } from "../../phrases.ts";
import { listed, pips, plural } from "./words.ts";

const hexes = (count: number) => `${count} land ${count === 1 ? "hex" : "hexes"}`;
const different = (count: number, word: string) =>
  plural(count, count === 1 ? word : `different ${word}`);
const together = (what: string) => `${what} with the first settlement`;

const reasons: Phrases = {
  hexes: (d) => hexes(d.count),
  resources: (d) => different(d.count, "resource"),
  numbers: (d) => different(d.count, "number"),
  pips: (d) => pips(d.count),
  "hexes-together": (d) => together(hexes(d.count)),
  "resources-together": (d) => together(different(d.count, "resource")),
  "numbers-together": (d) => together(different(d.count, "number")),
  "pips-together": (d) => together(pips(d.count)),
  "scarce-resource": (d) => `the best ${d.resource}, on a board short of it`,
  "best-resource": (d) => `the best ${d.resource} that is left`,
  "most-pips": () => "no free corner brings more cards",
  "all-resources": () => "completes all five resources",
  "adds-resources": (d) => `adds the missing ${listed(d.resources)}`,
  "city-pair": () => "ore and wheat, for cities and cards",
  "road-pair": () => "wood and brick, for roads and settlements",
  harbor: (d) => `the ${d.kind === "any" ? "3:1" : d.kind} harbour, with plenty to trade there`,
  "starting-cards": (d) =>
    `its starting cards buy a ${d.buys === "road" ? "road" : "development card"}`,
  partner: (d, name) => `goes well with ${name(d.corner)} as the second`,
  room: (d, name) => `room to grow, towards ${name(d.corner)}`,
  blocks: (d) => `denies ${d.player} their best second settlement`,
  "more-pips": () => "brings more cards than the next best corner",
  "more-resource": (d) => `more ${d.resource} than the next best corner`,
  lacks: (d) => `no ${listed(d.resources, "disjunction")}`,
  "fewer-pips": () => "brings fewer cards than the best corner",
  "less-resource": (d) => `less ${d.resource} than the best corner`,
};

export default reasons;
