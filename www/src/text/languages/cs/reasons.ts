// The engine's reasons.

import type { Phrases } from "../../phrases.ts";
import { byPips, GENITIVES, hexes, numbers, pips, resources, word, words } from "./words.ts";

const reasons: Phrases = {
  hexes: (d) => hexes(d.count),
  resources: (d) => resources(d.count),
  numbers: (d) => numbers(d.count),
  pips: (d) => pips(d.count),
  "hexes-together": (d) => `s první vesnicí ${hexes(d.count)}`,
  "resources-together": (d) => `s první vesnicí ${resources(d.count)}`,
  "numbers-together": (d) => `s první vesnicí ${numbers(d.count)}`,
  "pips-together": (d) => `s první vesnicí ${pips(d.count)}`,
  "scarce-resource": (d) =>
    `nejvíc ${GENITIVES[d.resource]} na plánu, kde je to nejvzácnější surovina (${pips(d.pips)} z ${d.boardPips})`,
  "best-resource": (d) => `nejvíc ${GENITIVES[d.resource]} z volných míst (${pips(d.pips)})`,
  "most-pips": (d) => `nejvíc teček z volných míst (${d.pips})`,
  "all-resources": () => "s první vesnicí všech pět surovin",
  "adds-resources": (d) => `doplní, co první vesnici chybí: ${words(d.resources)}`,
  "city-pair": (d) => `ruda a obilí na města a karty (tečky: ${d.ore} a ${d.wheat})`,
  "road-pair": (d) => `dřevo a cihly na silnice a vesnice (tečky: ${d.wood} a ${d.brick})`,
  harbor: (d) => `přístav (${word(d.kind)}) a k němu ${pips(d.pips)} na směnu`,
  "starting-cards": (d) =>
    `úvodní suroviny hned zaplatí ${d.buys === "road" ? "silnici" : "akční kartu"}`,
  partner: (d, name) => `druhá nejspíš na ${name(d.corner)} (${d.percent}\u00a0%)`,
  room: (d, name) => `kam růst: ${name(d.corner)} (zbude na ${d.percent}\u00a0%)`,
  blocks: (d) => `bere hráči ${d.player} nejlepší místo pro druhou vesnici`,
  "more-pips": (d) => `${byPips(d.ahead)} více než další místo v pořadí`,
  "more-resource": (d) =>
    `${byPips(d.ahead)} ${GENITIVES[d.resource]} více než další místo v pořadí`,
  lacks: (d) => `chybí ${words(d.resources)}`,
  "fewer-pips": (d) => `${byPips(d.behind)} méně než nejlepší místo`,
  "less-resource": (d) => `${byPips(d.behind)} ${GENITIVES[d.resource]} méně než nejlepší místo`,
};

export default reasons;
