// The engine's errors and warnings.

import type { ProblemPhrases } from "../../phrases.ts";
import { hexes, word } from "./words.ts";

const TYPES = {
  board: "plán",
  object: "objekt",
  list: "seznam",
  number: "číslo",
  boolean: "true nebo false",
  word: "slovo",
};
const nearest = (known: string) => (known ? `; nemá to být „${known}“?` : "");
const pair = (corners: number[]) => `křižovatky ${corners.join(" a ")}`;
const size = (bytes: number) => (bytes < 2 ** 20 ? `${bytes / 1000} kB` : `${bytes / 2 ** 20} MiB`);

const problems: ProblemPhrases = {
  "too-large": (d) => `vstup má přes ${size(d.max)}; plán je mnohem kratší`,
  "too-deep": (d) => `vstup má víc než ${d.max} úrovní vnoření`,
  "bad-encoding": () => "tohle není čitelný text; uložte soubor v UTF-8",
  picture: () => "tohle je obrázek, ne text; otevřete ho jako fotku plánu",
  "not-a-board": (d) =>
    `„${d.found}“ není v žádném z našich formátů; vložte náš kód, odkaz nebo JSON, řádky slov nebo stav hry z Catanatronu`,
  "bad-json": (d) =>
    `chyba v JSONu na řádku ${d.line} ve sloupci ${d.column}; klíče i slova patří do dvojitých uvozovek`,
  "cut-off": () => "kódu plánu chybí konec; zkopírujte ho znovu celý",
  "no-board": () => "v odkazu není náš plán; pokud je useknutý, zkopírujte ho znovu celý",
  "newer-code": (d) => `kód „${d.found}“ je z novější verze; načtěte stránku znovu`,
  "bad-code": (d) => `„${d.found}“ na toto místo kódu nepatří`,
  cyclic: () => "objekt obsahuje sám sebe",
  unreadable: () => "hodnotu nelze přečíst",
  "wrong-type": (d) => `sem patří ${TYPES[d.expected]}, ne ${d.found}`,
  "unknown-word": (d) => `slovo „${d.found}“ neznáme${nearest(d.nearest)}`,
  "unknown-key": (d) => `klíč „${d.found}“ neznáme${nearest(d.nearest)}`,
  "missing-key": (d) => `chybí klíč „${d.key}“`,
  "key-twice": (d) => `klíč „${d.found}“ opakuje „${d.earlier}“; nechte jen jeden`,
  "hex-count": (d) => `plán má mít 19 nebo 30 polí, ale má jich ${d.found}`,
  "row-length": (d) => `${d.row}. řada má ${hexes(d.found)}, ale má mít ${d.expected}`,
  "bad-coordinates": () =>
    "souřadnice polí odporují jejich pořadí; vypište pole po řadách zleva shora",
  "base-game-only": (d) =>
    `„${d.found}“: umíme jen základní hru a Města a rytíře, Námořníky ani jiná rozšíření ne`,
  "bad-number": (d) => `žeton ${d.found} neexistuje; použijte 2–6 nebo 8–12`,
  "missing-number": (d) => `poli (${word(d.resource)}) chybí číslo 2–6 nebo 8–12`,
  "numbered-desert": (d) => `na poušti žeton neleží; odeberte číslo ${d.found}`,
  "bad-corner": (d) => `křižovatka ${d.found} na plánu není; použijte 0 až ${d.max}`,
  "harbor-corner-count": (d) => `přístav má dvě křižovatky, ne ${d.found}`,
  "harbor-not-on-edge": (d) => `${pair(d.corners)} nesousedí; přístav leží na jedné hraně pobřeží`,
  "inland-harbor": (d) => `${pair(d.corners)} spojuje vnitrozemí; přístav leží na pobřeží`,
  "not-on-coast": (d) => `křižovatka ${d.found} není na pobřeží, přístav u ní být nemůže`,
  "harbor-twice": (d) => `${pair(d.corners)} už přístav mají; jeden odeberte`,
  "unclear-corner": (d) =>
    `žetony „${d.found}“ ${d.corners.length > 0 ? "má víc křižovatek" : "nemá žádná křižovatka"}; zadejte čísla křižovatek oddělená čárkami`,
  "corner-taken": (d) => `na křižovatce ${d.corner} už vesnice stojí`,
  "too-close": (d) =>
    `křižovatka ${d.corner} sousedí s vesnicí na ${d.village}; musí je dělit dvě hrany`,
  "too-many-villages": (d) =>
    `vesnic má být nejvýš ${d.max}, ne ${d.found}; odeberte je, nebo přidejte hráče`,
  "bad-road": (d) =>
    d.corners.length > 0
      ? `silnice nemůže vést na ${d.found}; použijte ${d.corners.join(" nebo ")}`
      : "k této silnici chybí vesnice; doplňte ji, nebo silnici odeberte",
  "bad-rule": (d) =>
    `pravidlo nemůže mít hodnotu ${d.found}; použijte ${"known" in d ? d.known.join(" nebo ") : `${d.min} až ${d.max}`}`,
  "bad-players": (d) => `počet hráčů na tomto plánu může být 2 až ${d.max}, ne ${d.found}`,
  "bad-player": (d) => `hráč „${d.found}“ u stolu není; použijte A až ${d.last}`,
  "numbered-player": (d) => `hráče označte písmenem A, B, …, ne číslem ${d.found}`,
  "bad-criterion": (d) => `kritérium ${d.found} neexistuje; použijte 1, 2, 3, production nebo best`,
  "bad-attribute": (d) => `hodnotu „${d.found}“ neznáme; použijte ${d.known.join(", ")}`,
  "unusual-tiles": (d) => `pole (${word(d.resource)}): na plánu ${d.found}, v krabici ${d.usual}`,
  "unusual-tokens": (d) => `žetony s číslem ${d.number}: na plánu ${d.found}, v krabici ${d.usual}`,
  "unusual-harbors": (d) => `přístavy (${word(d.kind)}): na plánu ${d.found}, v krabici ${d.usual}`,
  "touching-reds": (d) => `červená čísla ${d.numbers.join(" a ")} spolu sousedí`,
  "touching-harbors": (d) => `u křižovatky ${d.corner} jsou dva přístavy`,
  "ignored-key": (d) => `údaji „${d.found}“ nerozumíme, a tak ho vynecháváme`,
  "ignored-title": (d) =>
    `řádek „${d.found}“ neumíme použít; údaje pište po jednom, třeba „hráči: 3“ nebo „vesnice: 45, 9“`,
  "corner-by-tokens": (d) =>
    `„${d.found}“ čteme jako žetony u křižovatky ${d.corner}; více vesnic oddělte čárkami`,
  "joined-digits": (d) => `číslice oddělené mezerou čteme jako jednu křižovatku: ${d.found}`,
};

export default problems;
