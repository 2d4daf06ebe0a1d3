// The engine's reasons. The name of a corner or a player cannot be inflected, so each stands where
// Czech takes the nominative: as a subject, or after "než", a colon or the word for a corner.

import type { HarborKind, Resource } from "../../../../../js/engine.ts";
import type { Naming, Phrases } from "../../phrases.ts";
import { brought, without } from "./plan.ts";
import {
  ACCUSATIVES,
  byPips,
  GENITIVES,
  hexes,
  listed,
  numbers,
  pips,
  plural,
  resources,
  words,
} from "./words.ts";

/** The relative pronoun, in the genitive. */
const WHICH: Record<string, string> = { wood: "kterého", wheat: "kterého", ore: "které" };

const ofWhich = (kind: Resource) => `${GENITIVES[kind]}, ${WHICH[kind] ?? "kterých"}`;
const harbor = (kind: HarborKind) =>
  kind === "any" ? "přístav 3:1" : `přístav na ${ACCUSATIVES[kind]}`;
const against = (own: number, theirs: number) => `${pips(own)} proti ${theirs}`;
const objects = (kinds: readonly Resource[]) =>
  listed(kinds.map((kind) => ACCUSATIVES[kind] ?? kind));
const income = (count: number, name: Naming) =>
  name.secondIsCity ? `${plural(count, "karta", "karty", "karet")} za 36 hodů` : pips(count);
const toTrade = (count: number, name: Naming) => `na výměnu ${income(count, name)}`;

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
    `nejlepší volný zdroj ${ofWhich(d.resource)} je tu málo`,
    `${pips(d.pips)} z ${d.boardPips}`,
  ],
  "best-resource": (d) => [
    `poslední silný zdroj ${GENITIVES[d.resource]}`,
    against(d.pips, d.left),
  ],
  "takes-from": (d, name) => [
    `poslední silný zdroj ${GENITIVES[d.resource]}, a ${name.player(d.player)} zatím žádný nemá`,
    against(d.pips, d.left),
  ],
  "most-pips": (d) => ["žádné volné místo nenese víc karet", pips(d.pips)],
  "all-resources": () => "budete mít všech pět surovin",
  "adds-resources": (d) => `doplní, co chybí: ${words(d.resources)}`,
  "city-pair": (d, name) => ["ruda a obilí na města", `${d.ore} a ${income(d.wheat, name)}`],
  "road-pair": (d, name) => [
    "dřevo a cihly na silnice a vesnice",
    `${d.wood} a ${income(d.brick, name)}`,
  ],
  harbor: (d, name) => [`má ${harbor(d.kind)}`, toTrade(d.pips, name)],
  "starting-cards": (d) =>
    `úvodní suroviny hned zaplatí ${d.buys === "road" ? "silnici" : "akční kartu"}`,

  "likely-second": (d, name) => [
    `na ${name.secondIsCity ? "město" : "druhou vesnici"} nejspíš zbude ${name.corner(d.corner)}: pak ${
      d.lacks.length ? `budete ${without(d.lacks)}` : "máte všech pět surovin"
    }`,
    income(d.pips, name),
  ],
  "second-cards": (d, name) =>
    `místo ${name.corner(d.corner)} přijde na řadu jako druhé a dá vám do začátku ${objects(d.cards)}`,
  "harbor-pair": (d, name) => [
    `má ${harbor(d.kind)} a místo ${name.corner(d.corner)} ho zásobí`,
    toTrade(d.pips, name),
  ],
  "second-harbor": (d, name) => [
    `zásobí ${harbor(d.kind)} na místě ${name.corner(d.corner)}`,
    toTrade(d.pips, name),
  ],
  "harbor-near": (d, name) => [
    `o silnici dál je ${harbor(d.kind)}: ${name.corner(d.corner)}`,
    toTrade(d.pips, name),
  ],
  "next-corner": (d, name) => [`o silnici dál je místo ${name.corner(d.corner)}`, pips(d.pips)],

  outproduces: (d, name) => [`víc karet než ${name.corner(d.than)}`, against(d.pips, d.theirs)],
  covers: (d, name) =>
    `nese ${objects(d.resources)}, což by vám na místě ${name.corner(d.than)} chybělo`,
  "stronger-in": (d, name) => [
    `víc ${GENITIVES[d.resource]} než ${name.corner(d.than)}`,
    against(d.pips, d.theirs),
  ],

  without: (d) => `zůstanete ${without(d.resources)}`,
  "fewer-pips": (d) => ["méně karet než nejlepší místo", against(d.pips, d.pips + d.behind)],
  "less-resource": (d) => [`méně ${GENITIVES[d.resource]} než nejlepší místo`, byPips(d.behind)],

  commodities: (d) => `jako město ${brought(d)}`,
  "second-commodities": (d, name) => `město na místě ${name.corner(d.corner)} ${brought(d)}`,
  "knight-in-hand": () => "úvodní suroviny hned zaplatí aktivního rytíře",
  "knight-in-time": (d) => `šance na aktivního rytíře před prvním útokem je ${d.percent}\u00a0%`,
} satisfies Phrases;
