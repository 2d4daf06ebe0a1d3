// The engine's reasons.

import type { Aspect, HarborKind } from "../../../../../js/engine.ts";
import type { Phrases } from "../../phrases.ts";
import { listed, pips, plural } from "./words.ts";

/** How a corner is ahead in each, and how it is behind. */
const ASPECTS: Record<Aspect, readonly [string, string]> = {
  production: ["a better yield", "a poorer yield"],
  mix: ["a better mix of resources", "a poorer mix of resources"],
  numbers: ["a better spread of numbers", "a poorer spread of numbers"],
  second: ["a better second settlement", "a poorer second settlement"],
  harbor: ["better placed for harbours", "worse placed for harbours"],
  room: ["more room to grow", "less room to grow"],
  robber: ["safer from the robber", "more open to the robber"],
  "starting-cards": ["better starting cards", "poorer starting cards"],
  denies: ["leaves less to the others", "leaves more to the others"],
};

const hexes = (count: number) => `${count} land ${count === 1 ? "hex" : "hexes"}`;
const different = (count: number, word: string) =>
  plural(count, count === 1 ? word : `different ${word}`);
const together = (what: string) => `${what} with the first settlement`;
const harbor = (kind: HarborKind) => `the ${kind === "any" ? "3:1" : kind} harbour`;
const against = (own: number, theirs: number) => `${pips(own)} against ${theirs}`;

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
    `the best ${d.resource}, on a board short of it`,
    `${d.pips} of its ${pips(d.boardPips)}`,
  ],
  "best-resource": (d) => [`the last strong ${d.resource}`, against(d.pips, d.left)],
  "most-pips": (d) => ["no free corner brings more cards", pips(d.pips)],
  "all-resources": () => "completes all five resources",
  "adds-resources": (d) => `adds the missing ${listed(d.resources)}`,
  "city-pair": (d) => ["ore and wheat, for cities and cards", `${d.ore} and ${pips(d.wheat)}`],
  "road-pair": (d) => [
    "wood and brick, for roads and settlements",
    `${d.wood} and ${pips(d.brick)}`,
  ],
  harbor: (d) => [`on ${harbor(d.kind)}, with cards to trade there`, pips(d.pips)],
  "harbor-pair": (d, name) => [
    `on ${harbor(d.kind)}, which the second settlement will feed`,
    `${pips(d.pips)} with ${name(d.corner)}`,
  ],
  "starting-cards": (d) =>
    `its starting cards buy a ${d.buys === "road" ? "road" : "development card"}`,
  partner: (d, name) => [
    `goes well with ${name(d.corner)} as the second`,
    `in ${d.percent}% of games`,
  ],
  room: (d, name) => [
    `its road leads to ${name(d.corner)}`,
    `stays free in ${d.percent}% of games`,
  ],
  blocks: (d, name) => [`denies ${d.player} their best second corner`, name(d.corner)],

  outproduces: (d) => ["brings more cards", against(d.pips, d.theirs)],
  covers: (d) => `avoids a lack of ${listed(d.resources)}`,
  "stronger-in": (d) => [`more of the ${d.resource} that is needed`, against(d.pips, d.theirs)],
  "wider-numbers": (d) => ["more rolls bring a card", `${d.rolls} in 36 against ${d.theirs}`],
  "better-second": (d) => ["goes with a richer second settlement", against(d.pips, d.theirs)],
  "harbor-near": (d, name) => [
    `makes more of ${harbor(d.kind)}`,
    `at ${name(d.corner)}, with ${pips(d.pips)} to trade`,
  ],
  "more-room": (d, name) => ["more room to grow", `above all to ${name(d.corner)}`],
  safer: (d) => ["loses less to the robber", against(d.pips, d.theirs)],
  "better-start": (d) => ["more useful starting cards", listed(d.cards)],
  denies: (d) => `leaves a weaker opening for ${d.player}`,
  "ahead-in": (d) => ASPECTS[d.topic][0],
  level: () => "little sets them apart",

  lacks: (d) => `leaves the opening without ${listed(d.resources, "disjunction")}`,
  "fewer-pips": (d) => ["fewer cards than the best corner", against(d.pips, d.pips + d.behind)],
  "less-resource": (d) => [`less ${d.resource} than the best corner`, `by ${pips(d.behind)}`],
  "behind-in": (d) => `${ASPECTS[d.topic][1]} than the best corner`,
} satisfies Phrases as Phrases;
