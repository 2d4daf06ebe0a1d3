// The engine's reasons.

import type { Naming, Phrases } from "../../phrases.ts";
import { brought } from "./plan.ts";
import { harborOf, hexes, of, pips, plural, terrain, without, words } from "./words.ts";

const land = (count: number) => `${hexes(count)} de terrain`;
const resources = (count: number) => plural(count, "ressource", "ressources différentes");
const numbers = (count: number) => plural(count, "numéro", "numéros différents");
const together = (what: string) => `${what} avec la première colonie`;
const against = (own: number, theirs: number) => `${pips(own)} contre ${theirs}`;
const ofKind = (kind: keyof typeof terrain) => of(terrain[kind]);
const income = (count: number, name: Naming) =>
  name.secondIsCity ? `${plural(count, "carte")} en 36 lancers` : pips(count);
const toTrade = (count: number, name: Naming) => `${income(count, name)} à échanger`;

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
    `la meilleure source libre ${ofKind(d.resource)}, ressource rare ici`,
    `${pips(d.pips)} sur ${d.boardPips}`,
  ],
  "best-resource": (d) => [
    `la dernière bonne source ${ofKind(d.resource)}`,
    against(d.pips, d.left),
  ],
  "takes-from": (d, name) => [
    `la dernière bonne source ${ofKind(d.resource)}, et ${name.player(d.player)} n’en a pas encore`,
    against(d.pips, d.left),
  ],
  "most-pips": (d) => ["aucun croisement libre ne rapporte plus", pips(d.pips)],
  "all-resources": () => "complète les cinq ressources",
  "adds-resources": (d) => `apporte ce qui manque\u00a0: ${words(d.resources)}`,
  "city-pair": (d, name) => [
    "minerai et blé, pour les villes",
    `${d.ore} et ${income(d.wheat, name)}`,
  ],
  "road-pair": (d, name) => [
    "bois et argile, pour les routes et les colonies",
    `${d.wood} et ${income(d.brick, name)}`,
  ],
  harbor: (d, name) => [`sur le ${harborOf(d.kind)}`, toTrade(d.pips, name)],
  "starting-cards": (d) =>
    `ses cartes de départ paient une ${d.buys === "road" ? "route" : "carte développement"}`,

  "likely-second": (d, name) => [
    `${name.secondIsCity ? "ville" : "seconde colonie"} sans doute sur ${name.corner(d.corner)}\u00a0: ${
      d.lacks.length ? `tu restes ${without(d.lacks)}` : "tu as les cinq ressources"
    }`,
    income(d.pips, name),
  ],
  "second-cards": (d, name) =>
    `avec ${name.corner(d.corner)} en second, tu démarres avec ${words(d.cards)}`,
  "harbor-pair": (d, name) => [
    `sur le ${harborOf(d.kind)}, alimenté par ${name.corner(d.corner)}`,
    toTrade(d.pips, name),
  ],
  "second-harbor": (d, name) => [
    `alimente le ${harborOf(d.kind)} sur ${name.corner(d.corner)}`,
    toTrade(d.pips, name),
  ],
  "harbor-near": (d, name) => [
    `une route de plus mène au ${harborOf(d.kind)}, sur ${name.corner(d.corner)}`,
    toTrade(d.pips, name),
  ],
  "next-corner": (d, name) => [`une route de plus mène à ${name.corner(d.corner)}`, pips(d.pips)],

  outproduces: (d, name) => [
    `plus de cartes que sur ${name.corner(d.than)}`,
    against(d.pips, d.theirs),
  ],
  covers: (d, name) =>
    `t’évite de rester ${without(d.resources)}, comme sur ${name.corner(d.than)}`,
  "stronger-in": (d, name) => [
    `plus ${ofKind(d.resource)} que sur ${name.corner(d.than)}`,
    against(d.pips, d.theirs),
  ],

  without: (d) => `tu restes ${without(d.resources)}`,
  "fewer-pips": (d) => [
    "moins de cartes que le meilleur croisement",
    against(d.pips, d.pips + d.behind),
  ],
  "less-resource": (d) => [
    `moins ${ofKind(d.resource)} que le meilleur croisement`,
    `${pips(d.behind)} de moins`,
  ],

  commodities: (d) => `ta ville ici ${brought(d)}`,
  "second-commodities": (d, name) => `une ville sur ${name.corner(d.corner)} ${brought(d)}`,
  "knight-in-hand": () => "ses cartes de départ paient un chevalier actif",
  "knight-in-time": (d) =>
    `${d.percent}\u00a0% de chances d’avoir un chevalier actif avant la première attaque`,
} satisfies Phrases;
