// The engine's reasons.

import type { Aspect, HarborKind, Resource } from "../../../../../js/engine.ts";
import type { Phrases } from "../../phrases.ts";
import {
  ACCUSATIVES,
  byPips,
  GENITIVES,
  hexes,
  listed,
  numbers,
  pips,
  resources,
  words,
} from "./words.ts";

const ASPECTS: Record<Aspect, readonly [string, string]> = {
  production: ["lepší výnos", "horší výnos"],
  mix: ["lepší skladba surovin", "horší skladba surovin"],
  numbers: ["lépe rozložená čísla", "hůře rozložená čísla"],
  second: ["lepší výhled na druhou vesnici", "horší výhled na druhou vesnici"],
  harbor: ["lepší přístup k přístavům", "horší přístup k přístavům"],
  room: ["víc prostoru k růstu", "méně prostoru k růstu"],
  robber: ["menší riziko zloděje", "větší riziko zloděje"],
  "starting-cards": ["lepší úvodní suroviny", "horší úvodní suroviny"],
  denies: ["nechá soupeřům méně", "nechá soupeřům více"],
};

/** The relative pronoun, in the genitive. */
const WHICH: Record<string, string> = { wood: "kterého", wheat: "kterého", ore: "které" };

const ofWhich = (kind: Resource) => `${GENITIVES[kind]}, ${WHICH[kind] ?? "kterých"}`;
const harbor = (kind: HarborKind) =>
  kind === "any" ? "přístav 3:1" : `přístav na ${ACCUSATIVES[kind]}`;
const against = (own: number, theirs: number) => `${pips(own)} proti ${theirs}`;
const ofAll = (kinds: readonly Resource[]) => listed(kinds.map((kind) => GENITIVES[kind] ?? kind));

export default {
  hexes: (d) => hexes(d.count),
  resources: (d) => resources(d.count),
  numbers: (d) => numbers(d.count),
  pips: (d) => pips(d.count),
  "hexes-together": (d) => `s první vesnicí ${hexes(d.count)}`,
  "resources-together": (d) => `s první vesnicí ${resources(d.count)}`,
  "numbers-together": (d) => `s první vesnicí ${numbers(d.count)}`,
  "pips-together": (d) => `s první vesnicí ${pips(d.count)}`,

  "scarce-resource": (d) => [
    `nejlepší zdroj ${ofWhich(d.resource)} je tu málo`,
    `${pips(d.pips)} z ${d.boardPips}`,
  ],
  "best-resource": (d) => [
    `poslední silný zdroj ${GENITIVES[d.resource]}`,
    against(d.pips, d.left),
  ],
  "most-pips": (d) => ["žádné volné místo nenese víc karet", pips(d.pips)],
  "all-resources": () => "doplní všech pět surovin",
  "adds-resources": (d) => `doplní, co chybí: ${words(d.resources)}`,
  "city-pair": (d) => ["ruda a obilí na města a karty", `${d.ore} a ${pips(d.wheat)}`],
  "road-pair": (d) => ["dřevo a cihly na silnice a vesnice", `${d.wood} a ${pips(d.brick)}`],
  harbor: (d) => [`${harbor(d.kind)} a je v něm co měnit`, pips(d.pips)],
  "harbor-pair": (d, name) => [
    `${harbor(d.kind)}, zásobený z druhé vesnice`,
    `s ${name(d.corner)} ${pips(d.pips)}`,
  ],
  "starting-cards": (d) =>
    `úvodní suroviny hned zaplatí ${d.buys === "road" ? "silnici" : "akční kartu"}`,
  partner: (d, name) => [
    `dobře ho doplní druhá vesnice na ${name(d.corner)}`,
    `v ${d.percent}\u00a0% her`,
  ],
  room: (d, name) => [`silnice vede k ${name(d.corner)}`, `zbude v ${d.percent}\u00a0% her`],
  blocks: (d, name) => [`bere hráči ${d.player} nejlepší druhé místo`, name(d.corner)],

  outproduces: (d) => ["nese víc karet", against(d.pips, d.theirs)],
  covers: (d) => `nezůstanete bez ${ofAll(d.resources)}`,
  "stronger-in": (d) => [`víc ${ofWhich(d.resource)} je potřeba`, against(d.pips, d.theirs)],
  "wider-numbers": (d) => ["karta přijde při více hodech", `${d.rolls} z 36 proti ${d.theirs}`],
  "better-second": (d) => ["umožní bohatší druhou vesnici", against(d.pips, d.theirs)],
  "harbor-near": (d, name) => [
    `lépe využije ${harbor(d.kind)}`,
    `${name(d.corner)}, na směnu ${pips(d.pips)}`,
  ],
  "more-room": (d, name) => ["víc prostoru k růstu", `hlavně na ${name(d.corner)}`],
  safer: (d) => ["zloděj tu uškodí méně", against(d.pips, d.theirs)],
  "better-start": (d) => ["užitečnější úvodní suroviny", words(d.cards)],
  denies: (d) => `nechá hráči ${d.player} slabší začátek`,
  "ahead-in": (d) => ASPECTS[d.topic][0],
  level: () => "liší se jen málo",

  lacks: (d) => `zůstanete bez ${ofAll(d.resources)}`,
  "fewer-pips": (d) => ["méně karet než nejlepší místo", against(d.pips, d.pips + d.behind)],
  "less-resource": (d) => [`méně ${GENITIVES[d.resource]} než nejlepší místo`, byPips(d.behind)],
  "behind-in": (d) => `${ASPECTS[d.topic][1]} než nejlepší místo`,
} satisfies Phrases;
