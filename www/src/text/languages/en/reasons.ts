// The engine's reasons.

import type { HarborKind } from "../../../../../js/engine.ts";
import type { Naming, Phrases } from "../../phrases.ts";
import { brought } from "./plan.ts";
import { listed, pips, plural } from "./words.ts";

const hexes = (count: number) => `${count} land ${count === 1 ? "hex" : "hexes"}`;
const different = (count: number, word: string) =>
  plural(count, count === 1 ? word : `different ${word}`);
const together = (what: string) => `${what} with the first settlement`;
const harbor = (kind: HarborKind) => `the ${kind === "any" ? "3:1" : kind} harbour`;
const against = (own: number, theirs: number) => `${pips(own)} against ${theirs}`;
const income = (count: number, name: Naming) =>
  name.secondIsCity ? `${plural(count, "card")} in 36 rolls` : pips(count);
const toTrade = (count: number, name: Naming) => `${income(count, name)} to trade`;

export default {
  hexes: (d) => hexes(d.count),
  resources: (d) => different(d.count, "resource"),
  numbers: (d) => different(d.count, "number"),
  pips: (d) => pips(d.count),
  "hexes-together": (d) => together(hexes(d.count)),
  "resources-together": (d) => together(different(d.count, "resource")),
  "numbers-together": (d) => together(different(d.count, "number")),
  "pips-together": (d) => together(pips(d.count)),

  "scarce-resource": (d) => [
    `the best ${d.resource} left, on a board short of it`,
    `${d.pips} of its ${pips(d.boardPips)}`,
  ],
  "best-resource": (d) => [`the last strong ${d.resource}`, against(d.pips, d.left)],
  "takes-from": (d, name) => [
    `the last strong ${d.resource}, and ${name.player(d.player)} has none yet`,
    against(d.pips, d.left),
  ],
  "most-pips": (d) => ["no free corner brings more cards", pips(d.pips)],
  "all-resources": () => "completes all five resources",
  "adds-resources": (d) => `adds the missing ${listed(d.resources)}`,
  "city-pair": (d, name) => ["ore and wheat, for cities", `${d.ore} and ${income(d.wheat, name)}`],
  "road-pair": (d, name) => [
    "wood and brick, for roads and settlements",
    `${d.wood} and ${income(d.brick, name)}`,
  ],
  harbor: (d, name) => [`on ${harbor(d.kind)}`, toTrade(d.pips, name)],
  "starting-cards": (d) =>
    `its starting cards buy a ${d.buys === "road" ? "road" : "development card"}`,

  "likely-second": (d, name) => [
    `with ${name.corner(d.corner)} as the likely ${name.secondIsCity ? "city" : "second"}: ${
      d.lacks.length ? `no ${listed(d.lacks, "disjunction")}` : "all five resources"
    }`,
    income(d.pips, name),
  ],
  "second-cards": (d, name) =>
    `${name.corner(d.corner)} goes second, to start with ${listed(d.cards)}`,
  "harbor-pair": (d, name) => [
    `on ${harbor(d.kind)}, which ${name.corner(d.corner)} will feed`,
    toTrade(d.pips, name),
  ],
  "second-harbor": (d, name) => [
    `feeds ${harbor(d.kind)} at ${name.corner(d.corner)}`,
    toTrade(d.pips, name),
  ],
  "harbor-near": (d, name) => [
    `one more road reaches ${harbor(d.kind)} at ${name.corner(d.corner)}`,
    toTrade(d.pips, name),
  ],
  "next-corner": (d, name) => [`one more road reaches ${name.corner(d.corner)}`, pips(d.pips)],

  outproduces: (d, name) => [`more cards than ${name.corner(d.than)}`, against(d.pips, d.theirs)],
  covers: (d, name) =>
    `brings ${listed(d.resources)}, which you would lack with ${name.corner(d.than)}`,
  "stronger-in": (d, name) => [
    `more ${d.resource} than ${name.corner(d.than)}`,
    against(d.pips, d.theirs),
  ],

  without: (d) => `leaves you without ${listed(d.resources, "disjunction")}`,
  "fewer-pips": (d) => ["fewer cards than the best corner", against(d.pips, d.pips + d.behind)],
  "less-resource": (d) => [`less ${d.resource} than the best corner`, `by ${pips(d.behind)}`],

  commodities: (d) => `as your city it brings ${brought(d)}`,
  "second-commodities": (d, name) => `a city on ${name.corner(d.corner)} brings ${brought(d)}`,
  "knight-in-hand": () => "its starting cards pay for an active knight",
  "knight-in-time": (d) => `${d.percent}% chance of an active knight before the first attack`,
} satisfies Phrases as Phrases;
