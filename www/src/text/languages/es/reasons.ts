// The engine's reasons.

import type { Naming, Phrases } from "../../phrases.ts";
import { brought } from "./plan.ts";
import { harborOf, hexes, pips, plural, terrain, without, words } from "./words.ts";

const land = (count: number) => `${hexes(count)} de tierra`;
const different = (count: number, word: string) => plural(count, word, `${word}s distintos`);
const together = (what: string) => `${what} con el primer poblado`;
const against = (own: number, theirs: number) => `${pips(own)} frente a ${theirs}`;
const lastStrong = (kind: keyof typeof terrain) => `la última buena fuente de ${terrain[kind]}`;
const income = (count: number, name: Naming) =>
  name.secondIsCity ? `${plural(count, "carta")} en 36 tiradas` : pips(count);
const toTrade = (count: number, name: Naming) => `${income(count, name)} para cambiar`;

export default {
  hexes: (d) => land(d.count),
  resources: (d) => different(d.count, "recurso"),
  numbers: (d) => different(d.count, "número"),
  pips: (d) => pips(d.count),
  "hexes-together": (d) => together(land(d.count)),
  "resources-together": (d) => together(different(d.count, "recurso")),
  "numbers-together": (d) => together(different(d.count, "número")),
  "pips-together": (d) => together(pips(d.count)),

  "scarce-resource": (d) => [
    `la mejor fuente libre de ${terrain[d.resource]}, que aquí escasea`,
    `${pips(d.pips)} de ${d.boardPips}`,
  ],
  "best-resource": (d) => [lastStrong(d.resource), against(d.pips, d.left)],
  "takes-from": (d, name) => [
    `${lastStrong(d.resource)}, y ${name.player(d.player)} aún no tiene ninguna`,
    against(d.pips, d.left),
  ],
  "most-pips": (d) => ["ningún cruce libre da más cartas", pips(d.pips)],
  "all-resources": () => "completa los cinco recursos",
  "adds-resources": (d) => `aporta lo que falta: ${words(d.resources)}`,
  "city-pair": (d, name) => [
    "mineral y trigo, para ciudades",
    `${d.ore} y ${income(d.wheat, name)}`,
  ],
  "road-pair": (d, name) => [
    "madera y arcilla, para carreteras y poblados",
    `${d.wood} y ${income(d.brick, name)}`,
  ],
  harbor: (d, name) => [`está en el ${harborOf(d.kind)}`, toTrade(d.pips, name)],
  "starting-cards": (d) =>
    `sus cartas iniciales pagan una ${d.buys === "road" ? "carretera" : "carta de desarrollo"}`,

  "likely-second": (d, name) => [
    `con ${name.corner(d.corner)} como probable ${name.secondIsCity ? "ciudad" : "segundo"}: ${
      d.lacks.length ? without(d.lacks) : "los cinco recursos"
    }`,
    income(d.pips, name),
  ],
  "second-cards": (d, name) =>
    `con ${name.corner(d.corner)} de segundo empiezas con ${words(d.cards)}`,
  "harbor-pair": (d, name) => [
    `está en el ${harborOf(d.kind)}, abastecido por ${name.corner(d.corner)}`,
    toTrade(d.pips, name),
  ],
  "second-harbor": (d, name) => [
    `abastece el ${harborOf(d.kind)} en ${name.corner(d.corner)}`,
    toTrade(d.pips, name),
  ],
  "harbor-near": (d, name) => [
    `con una carretera más llegas al ${harborOf(d.kind)}, en ${name.corner(d.corner)}`,
    toTrade(d.pips, name),
  ],
  "next-corner": (d, name) => [
    `con una carretera más llegas a ${name.corner(d.corner)}`,
    pips(d.pips),
  ],

  outproduces: (d, name) => [`más cartas que ${name.corner(d.than)}`, against(d.pips, d.theirs)],
  covers: (d, name) => `da ${words(d.resources)}, que no tendrías con ${name.corner(d.than)}`,
  "stronger-in": (d, name) => [
    `más ${terrain[d.resource]} que ${name.corner(d.than)}`,
    against(d.pips, d.theirs),
  ],

  without: (d) => `te quedas ${without(d.resources)}`,
  "fewer-pips": (d) => ["menos cartas que el mejor cruce", against(d.pips, d.pips + d.behind)],
  "less-resource": (d) => [
    `menos ${terrain[d.resource]} que el mejor cruce`,
    `${pips(d.behind)} menos`,
  ],

  commodities: (d) => `como ciudad ${brought(d)}`,
  "second-commodities": (d, name) => `una ciudad en ${name.corner(d.corner)} ${brought(d)}`,
  "knight-in-hand": () => "sus cartas iniciales pagan un caballero activo",
  "knight-in-time": (d) =>
    `${d.percent}\u00a0% de opciones de tener un caballero activo antes del primer ataque`,
} satisfies Phrases;
