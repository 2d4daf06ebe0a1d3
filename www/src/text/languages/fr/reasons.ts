// The engine's reasons.

import type { Aspect } from "../../../../../js/engine.ts";
import type { Phrases } from "../../phrases.ts";
import { harborOf, hexes, listed, of, pips, plural, terrain, without, words } from "./words.ts";

const ASPECTS: Record<Aspect, readonly [string, string]> = {
  production: ["un meilleur rendement", "un moins bon rendement"],
  mix: ["un meilleur mélange de ressources", "un moins bon mélange de ressources"],
  numbers: ["des numéros mieux répartis", "des numéros moins bien répartis"],
  second: ["une meilleure seconde colonie", "une moins bonne seconde colonie"],
  harbor: ["un meilleur accès aux ports", "un moins bon accès aux ports"],
  room: ["plus de place pour s’étendre", "moins de place pour s’étendre"],
  robber: ["moins exposé au voleur", "plus exposé au voleur"],
  "starting-cards": ["de meilleures cartes de départ", "de moins bonnes cartes de départ"],
  denies: ["en laisse moins aux autres", "en laisse plus aux autres"],
};

const land = (count: number) => `${hexes(count)} de terrain`;
const resources = (count: number) => plural(count, "ressource", "ressources différentes");
const numbers = (count: number) => plural(count, "numéro", "numéros différents");
const together = (what: string) => `${what} avec la première colonie`;
const against = (own: number, theirs: number) => `${pips(own)} contre ${theirs}`;
const ofGames = (percent: number) => `dans ${percent}\u00a0% des parties`;
const ofKind = (kind: keyof typeof terrain) => of(terrain[kind]);

export default {
  hexes: (d) => land(d.count),
  resources: (d) => resources(d.count),
  numbers: (d) => numbers(d.count),
  pips: (d) => pips(d.count),
  "hexes-together": (d) => together(land(d.count)),
  "resources-together": (d) => together(resources(d.count)),
  "numbers-together": (d) => together(numbers(d.count)),
  "pips-together": (d) => together(pips(d.count)),

  "scarce-resource": (d) => [
    `la meilleure source ${ofKind(d.resource)}, denrée rare ici`,
    `${pips(d.pips)} sur ${d.boardPips}`,
  ],
  "best-resource": (d) => [
    `la dernière bonne source ${ofKind(d.resource)}`,
    against(d.pips, d.left),
  ],
  "most-pips": (d) => ["aucun croisement libre ne rapporte plus", pips(d.pips)],
  "all-resources": () => "complète les cinq ressources",
  "adds-resources": (d) => `apporte ce qui manque\u00a0: ${words(d.resources)}`,
  "city-pair": (d) => [
    "minerai et blé, pour les villes et les cartes",
    `${d.ore} et ${pips(d.wheat)}`,
  ],
  "road-pair": (d) => [
    "bois et argile, pour les routes et les colonies",
    `${d.wood} et ${pips(d.brick)}`,
  ],
  harbor: (d) => [`sur le ${harborOf(d.kind)}, avec de quoi y échanger`, pips(d.pips)],
  "harbor-pair": (d, name) => [
    `sur le ${harborOf(d.kind)}, qu’alimentera la seconde colonie`,
    `${pips(d.pips)} avec ${name(d.corner)}`,
  ],
  "starting-cards": (d) =>
    `ses cartes de départ paient une ${d.buys === "road" ? "route" : "carte développement"}`,
  partner: (d, name) => [`va bien avec ${name(d.corner)} en seconde colonie`, ofGames(d.percent)],
  room: (d, name) => [`sa route mène à ${name(d.corner)}`, `reste libre ${ofGames(d.percent)}`],
  blocks: (d, name) => [`prive ${d.player} de son meilleur second croisement`, name(d.corner)],

  outproduces: (d) => ["rapporte plus de cartes", against(d.pips, d.theirs)],
  covers: (d) => `évite de manquer ${listed(d.resources.map(ofKind))}`,
  "stronger-in": (d) => [`plus ${ofKind(d.resource)}, et il en faut`, against(d.pips, d.theirs)],
  "wider-numbers": (d) => [
    "plus de lancers rapportent une carte",
    `${d.rolls} sur 36 contre ${d.theirs}`,
  ],
  "better-second": (d) => ["permet une seconde colonie plus riche", against(d.pips, d.theirs)],
  "harbor-near": (d, name) => [
    `profite mieux du ${harborOf(d.kind)}`,
    `sur ${name(d.corner)}, avec ${pips(d.pips)} à échanger`,
  ],
  "more-room": (d, name) => ["plus de place pour s’étendre", `surtout vers ${name(d.corner)}`],
  safer: (d) => ["souffre moins du voleur", against(d.pips, d.theirs)],
  "better-start": (d) => ["des cartes de départ plus utiles", words(d.cards)],
  denies: (d) => `laisse à ${d.player} un départ plus faible`,
  "ahead-in": (d) => ASPECTS[d.topic][0],
  level: () => "peu de différence",

  lacks: (d) => `un départ ${without(d.resources)}`,
  "fewer-pips": (d) => [
    "moins de cartes que le meilleur croisement",
    against(d.pips, d.pips + d.behind),
  ],
  "less-resource": (d) => [
    `moins ${ofKind(d.resource)} que le meilleur croisement`,
    `${pips(d.behind)} de moins`,
  ],
  "behind-in": (d) => `${ASPECTS[d.topic][1]} que le meilleur croisement`,
} satisfies Phrases;
