// The engine's reasons.

import type { Aspect } from "../../../../../js/engine.ts";
import type { Phrases } from "../../phrases.ts";
import { harborOf, hexes, pips, plural, terrain, without, words } from "./words.ts";

const ASPECTS: Record<Aspect, readonly [string, string]> = {
  production: ["más producción", "menos producción"],
  mix: ["mejor combinación de recursos", "peor combinación de recursos"],
  numbers: ["números mejor repartidos", "números peor repartidos"],
  second: ["mejor segundo poblado", "peor segundo poblado"],
  harbor: ["mejor acceso a los puertos", "peor acceso a los puertos"],
  room: ["más sitio para crecer", "menos sitio para crecer"],
  robber: ["menos expuesto al ladrón", "más expuesto al ladrón"],
  "starting-cards": ["mejores cartas iniciales", "peores cartas iniciales"],
  denies: ["deja menos a los demás", "deja más a los demás"],
};

const land = (count: number) => `${hexes(count)} de tierra`;
const different = (count: number, word: string) => plural(count, word, `${word}s distintos`);
const together = (what: string) => `${what} con el primer poblado`;
const against = (own: number, theirs: number) => `${pips(own)} frente a ${theirs}`;
const ofGames = (percent: number) => `en el ${percent}\u00a0% de las partidas`;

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
    `la mejor fuente de ${terrain[d.resource]}, que aquí escasea`,
    `${pips(d.pips)} de ${d.boardPips}`,
  ],
  "best-resource": (d) => [
    `la última buena fuente de ${terrain[d.resource]}`,
    against(d.pips, d.left),
  ],
  "most-pips": (d) => ["ningún cruce libre da más cartas", pips(d.pips)],
  "all-resources": () => "completa los cinco recursos",
  "adds-resources": (d) => `aporta lo que falta: ${words(d.resources)}`,
  "city-pair": (d) => ["mineral y trigo, para ciudades y cartas", `${d.ore} y ${pips(d.wheat)}`],
  "road-pair": (d) => [
    "madera y arcilla, para carreteras y poblados",
    `${d.wood} y ${pips(d.brick)}`,
  ],
  harbor: (d) => [`en el ${harborOf(d.kind)}, con cartas que cambiar`, pips(d.pips)],
  "harbor-pair": (d, name) => [
    `en el ${harborOf(d.kind)}, abastecido por el segundo poblado`,
    `${pips(d.pips)} con ${name(d.corner)}`,
  ],
  "starting-cards": (d) =>
    `sus cartas iniciales pagan una ${d.buys === "road" ? "carretera" : "carta de desarrollo"}`,
  partner: (d, name) => [`combina bien con ${name(d.corner)} como segundo`, ofGames(d.percent)],
  room: (d, name) => [
    `su carretera lleva a ${name(d.corner)}`,
    `sigue libre ${ofGames(d.percent)}`,
  ],
  blocks: (d, name) => [`le quita a ${d.player} su mejor segundo cruce`, name(d.corner)],

  outproduces: (d) => ["da más cartas", against(d.pips, d.theirs)],
  covers: (d) => `evita quedarse ${without(d.resources)}`,
  "stronger-in": (d) => [`más ${terrain[d.resource]}, que hace falta`, against(d.pips, d.theirs)],
  "wider-numbers": (d) => ["más tiradas dan carta", `${d.rolls} de 36 frente a ${d.theirs}`],
  "better-second": (d) => ["permite un segundo poblado más rico", against(d.pips, d.theirs)],
  "harbor-near": (d, name) => [
    `aprovecha mejor el ${harborOf(d.kind)}`,
    `en ${name(d.corner)}, con ${pips(d.pips)} para cambiar`,
  ],
  "more-room": (d, name) => ["más sitio para crecer", `sobre todo hacia ${name(d.corner)}`],
  safer: (d) => ["pierde menos con el ladrón", against(d.pips, d.theirs)],
  "better-start": (d) => ["cartas iniciales más útiles", words(d.cards)],
  denies: (d) => `deja a ${d.player} un inicio más flojo`,
  "ahead-in": (d) => ASPECTS[d.topic][0],
  level: () => "apenas hay diferencia",

  lacks: (d) => `un inicio ${without(d.resources)}`,
  "fewer-pips": (d) => ["menos cartas que el mejor cruce", against(d.pips, d.pips + d.behind)],
  "less-resource": (d) => [
    `menos ${terrain[d.resource]} que el mejor cruce`,
    `${pips(d.behind)} menos`,
  ],
  "behind-in": (d) => `${ASPECTS[d.topic][1]} que el mejor cruce`,
} satisfies Phrases;
