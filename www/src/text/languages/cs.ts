// Czech.

import type { Phrases } from "../phrases.ts";
import type { Text } from "./en.ts";

/** The forms are for one, for two to four, and for more. */
const form = (count: number, one: string, few: string, many: string) =>
  count === 1 ? one : count >= 2 && count <= 4 ? few : many;
const plural = (count: number, ...forms: [string, string, string]) =>
  `${count} ${form(count, ...forms)}`;

const terrain = {
  wood: "dřevo",
  brick: "cihly",
  sheep: "ovce",
  wheat: "obilí",
  ore: "ruda",
  desert: "poušť",
};
const GENITIVES: Record<string, string> = {
  wood: "dřeva",
  brick: "cihel",
  sheep: "ovcí",
  wheat: "obilí",
  ore: "rudy",
};
const TYPES: Record<string, string> = {
  board: "plán",
  object: "objekt",
  list: "seznam",
  number: "číslo",
  word: "slovo",
};

const word = (kind: keyof typeof terrain | "any") => (kind === "any" ? "3:1" : terrain[kind]);
const words = (kinds: (keyof typeof terrain)[]) => kinds.map(word).join(", ");
const pips = (count: number) => plural(count, "tečka", "tečky", "teček");
const hexes = (count: number) => plural(count, "pole", "pole", "polí");
const resources = (count: number) => plural(count, "surovina", "různé suroviny", "různých surovin");
const numbers = (count: number) => plural(count, "číslo", "různá čísla", "různých čísel");
const byPips = (count: number) => `o ${plural(count, "tečku", "tečky", "teček")}`;
const nearest = (known?: string) => (known ? `; nemá to být „${known}“?` : "");
const pair = (corners: number[]) => `křižovatky ${corners.join(" a ")}`;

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

const problems: Phrases = {
  "too-large": () => "vstup má přes 1 MiB; plán je mnohem kratší",
  "too-deep": (d) => `vstup má víc než ${d.max} úrovní vnoření`,
  "bad-encoding": () => "tohle není čitelný text; uložte soubor v UTF-8",
  "not-a-board": (d) => `„${d.found}“ není plán; vložte kód, odkaz, JSON nebo řádky slov`,
  "bad-json": (d) => `chyba v JSONu na řádku ${d.line} ve sloupci ${d.column}`,
  "cut-off": () => "kódu plánu chybí konec; zkopírujte ho znovu celý",
  "no-board": () => "v odkazu není plán, nejspíš je useknutý; zkopírujte ho znovu celý",
  "newer-code": (d) => `kód „${d.found}“ je z novější verze; načtěte stránku znovu`,
  "bad-code": (d) => `„${d.found}“ na toto místo kódu nepatří`,
  cyclic: () => "objekt obsahuje sám sebe",
  unreadable: () => "hodnotu nelze přečíst",
  "wrong-type": (d) => `sem patří ${TYPES[d.expected] ?? d.expected}, ne ${d.found}`,
  "unknown-word": (d) => `slovo „${d.found}“ neznáme${nearest(d.nearest)}`,
  "unknown-key": (d) => `klíč „${d.found}“ neznáme${nearest(d.nearest)}`,
  "missing-key": (d) => `chybí klíč „${d.key}“`,
  "key-twice": (d) => `klíč „${d.found}“ opakuje „${d.earlier}“; nechte jen jeden`,
  "hex-count": (d) => `plán má mít 19 nebo 30 polí, ale má jich ${d.found}`,
  "row-length": (d) => `${d.row}. řada má ${hexes(d.found)}, ale má mít ${d.expected}`,
  "bad-number": (d) => `žeton ${d.found} neexistuje; použijte 2–6 nebo 8–12`,
  "missing-number": (d) => `poli (${word(d.resource)}) chybí číslo 2–6 nebo 8–12`,
  "numbered-desert": (d) => `na poušti žeton neleží; odeberte číslo ${d.found}`,
  "bad-corner": (d) => `křižovatka ${d.found} na plánu není; použijte 0 až ${d.max}`,
  "harbor-corner-count": (d) => `přístav má dvě křižovatky, ne ${d.found}`,
  "harbor-not-on-edge": (d) => `${pair(d.corners)} nesousedí; přístav leží na jedné hraně pobřeží`,
  "inland-harbor": (d) => `${pair(d.corners)} spojuje vnitrozemí; přístav leží na pobřeží`,
  "not-on-coast": (d) => `křižovatka ${d.found} není na pobřeží, přístav u ní být nemůže`,
  "harbor-twice": (d) => `${pair(d.corners)} už přístav mají; jeden odeberte`,
  "corner-taken": (d) => `na křižovatce ${d.corner} už vesnice stojí`,
  "too-close": (d) =>
    `křižovatka ${d.corner} sousedí s vesnicí na ${d.village}; musí je dělit dvě hrany`,
  "too-many-villages": (d) =>
    `vesnic má být nejvýš ${d.max}, ne ${d.found}; odeberte je, nebo přidejte hráče`,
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
  "ignored-key": (d) => `klíč „${d.found}“ neznáme, a tak ho vynecháváme`,
  "ignored-title": (d) => `řádek „${d.found}“ bereme jen jako nadpis`,
  "joined-digits": (d) => `číslice oddělené mezerou čteme jako jednu křižovatku: ${d.found}`,
};

export default {
  language: "Čeština",
  title: "Osadníci: kam stavět v Catanu",
  about: "Svobodný software. Nejsme nijak spojeni s vlastníky ochranné známky CATAN.",

  terrain,
  keys: "dcvorpj",
  harbor: (resource) => (resource ? `přístav (${resource})` : "přístav 3:1"),
  percent: (value) => `${value}\u00a0%`,
  pips,
  corner: (corner) => `křižovatka ${corner}`,

  bar: {
    enter: "Zadat můj plán",
    undo: "Zpět",
    redo: "Znovu",
    menu: "Nabídka",
    close: "Zavřít",
    cancel: "Zrušit",
  },

  menu: {
    boards: "Plány",
    random: "Náhodný plán",
    large: "Náhodný velký",
    beginners: "Pro začátečníky",
    practice: "Trénink",
    open: "Vložit či otevřít",
    clear: "Odebrat vesnice",
    keep: "Uložit a sdílet",
    share: "Kopírovat odkaz",
    code: "Kopírovat kód",
    png: "Uložit PNG",
    json: "Uložit JSON",
    embed: "Na můj web",
    colors: "Barvy figurek",
    colorOf: (seat) => `Barva hráče ${seat}`,
    page: "Tato stránka",
    language: "Jazyk",
    theme: "Vzhled",
    themes: { auto: "Automatický", light: "Světlý", dark: "Tmavý" },
    demo: "Plány v článku (anglicky)",
    shortcuts: "Klávesy: šipky chodí po plánu, Enter staví, I prozkoumá místo, Ctrl+Z vrací.",
  },

  colors: {
    red: "Červená",
    blue: "Modrá",
    white: "Bílá",
    orange: "Oranžová",
    green: "Zelená",
    brown: "Hnědá",
    purple: "Fialová",
    black: "Černá",
  },

  table: {
    players: "Hráčů",
    seat: "Hraju za",
    anySeat: "Všechny",
    criterion: "Radit podle",
    criteria: {
      best: "Simulací her",
      production: "Počtu teček",
      hexes: "Počtu polí",
      resources: "Počtu surovin",
      numbers: "Počtu čísel",
    },
    order: "Pořadí stavění",
    me: "já",
    turn: (turn, seat) => `${turn}. tah: ${seat}`,
  },

  board: {
    label: "Herní plán",
    corners: "Křižovatky",
    row: (row) => `${row}. řada`,
    inspect: "Lupa",
    heat: "Síla",
    numbers: "Popisky",
    edit: "Opravit",
    inspecting: "Klepnutím prozkoumáte křižovatku. Nic se nepostaví.",
    heatOf: (measure) => `Mapa síly podle ${measure.toLowerCase()}`,
    chances: "odhadu šance na výhru v %",
    advised: "doporučeno",
    taken: (seat) => `Stojí tu vesnice hráče ${seat}.`,
    tooClose: (seat) => `Moc blízko: o hranu dál stojí vesnice hráče ${seat}.`,
    over: "Všechny úvodní vesnice už stojí.",
    build: (seat) => `Postavit zde za ${seat}`,
    move: "Přesunout",
    takeBack: "Vzít zpět",
    moving: (seat) => `Klepněte tam, kam vesnice hráče ${seat} patří.`,
    rank: (rank, of) => `${rank}. z ${of}`,
    asSecond: (standing) => `jako druhá vesnice ${standing}`,
    production: "Tečky na tomto plánu",
  },

  advice: {
    label: "Rada",
    thinking: "Přemýšlím…",
    yourTurn: "Jste na řadě: stavte zde",
    turnOf: (seat) => `Na řadě je ${seat}`,
    forSeat: (seat) => `Rada pro hráče ${seat}`,
    tapHint: (seat) => `klepněte, kam staví ${seat}`,
    plan: (waiting) => `Váš cíl za ${plural(waiting, "tah", "tahy", "tahů")}`,
    done: (waiting) => `Máte hotovo, ještě ${plural(waiting, "tah", "tahy", "tahů")}`,
    toWin: "na výhru",
    measure: {
      production: (count) => form(count, "tečka", "tečky", "teček"),
      hexes: (count) => form(count, "pole", "pole", "polí"),
      resources: (count) => form(count, "surovina", "suroviny", "surovin"),
      numbers: (count) => form(count, "číslo", "čísla", "čísel"),
    },
    free: (chance) => `zbude na ${chance}`,
    freeShort: (chance) => `${chance} zbude`,
    road: (way) => `Silnice ${way}`,
    ways: ["nahoru", "vpravo nahoru", "vpravo dolů", "dolů", "vlevo dolů", "vlevo nahoru"],
    nearTie: "Téměř nastejno",
    fallbacks: "Když nezbude",
    second: "Druhá vesnice",
    secondHint: "vezměte první volné místo",
    firstFree: "první volné",
    gone: "pryč",
    more: (count) => `Ukázat vše (${count})`,
    fewer: "Ukázat méně",
    estimate: "Šance jsou odhady ze simulovaných her.",
    unusual: (count) => `Neobvyklý plán: ${plural(count, "věc", "věci", "věcí")} ke kontrole`,
  },

  review: {
    title: "Vesnice stojí",
    chances: "Šance na výhru",
    picks: "Všechny tahy",
    grades: {
      best: "Nejlepší",
      excellent: "Výborný",
      good: "Dobrý",
      doubtful: "Sporný",
      mistake: "Chyba",
    },
    better: "Lepší",
    instead: "Lepší bylo",
    yours: "Váš tah",
  },

  practice: {
    ask: (seat) => `Hrajete za ${seat}. Kam postavíte?`,
    hint: "Klepněte na křižovatku. Radu uvidíte, až si vyberete.",
    others: (seat) => `${seat} vybírá…`,
    next: "Další trénink",
    leave: "Ukončit trénink",
    puzzle: (seat) => `Kam má stavět ${seat}?`,
    reveal: "Ukázat řešení",
    retry: "Zkusit znovu",
  },

  entry: {
    hexes: "Pole",
    harbors: "Přístavy",
    size: "Velikost plánu",
    sizes: hexes,
    hex: (place) => `Pole ${place}`,
    edge: (place) => `Pobřeží ${place}`,
    empty: "prázdné",
    askTile: "Co je na označeném poli?",
    askNumber: "Jaké číslo na něm leží?",
    askFix: "Zvolte surovinu či číslo",
    askPick: "Klepněte na chybné pole",
    askFrame: "Souhlasí přístavy?",
    askKind: "Který přístav je označený?",
    askMove: "Zvolte druh, nebo novou hranu",
    askAdd: "Jaký přístav sem přidat?",
    askSpiral: "Souhlasí tato spirála?",
    spiralHint: "Pokud ne, zadávejte čísla dál.",
    fixHint: "Chyba? Vraťte krok, nebo na to pole klepněte.",
    keyHint: "Pište písmena a potom čísla. Enter potvrzuje, Backspace vrací.",
    any: "Vše",
    harborHint: "Klepnutím přístav změníte, přesunete nebo přidáte.",
    left: (count) => (count < 0 ? `${-count} navíc` : `ještě ${count}`),
    spiral: "Ano, doplnit",
    done: "Hotovo",
    turn: "Otočit rám",
    usual: "Obvyklý rám",
    kinds: "Jiné druhy",
    none: "Bez přístavů",
    remove: "Odebrat",
  },

  share: {
    paste: "Kód, odkaz, JSON nebo řádky slov jako „ruda 10, ovce 2, dřevo 9“",
    open: "Otevřít",
    file: "Otevřít soubor",
    link: "Odkaz na tuto pozici",
    code: "Kód plánu",
    copy: "Kopírovat",
    copied: "Zkopírováno.",
    copyYourself: "Prohlížeč kopírování nedovolil. Označte text a zkopírujte ho sami.",
    show: "Zobrazit jako",
    modes: { advisor: "Celý rádce", diagram: "Pevný diagram", puzzle: "Úloha" },
    script: "Pro váš web",
    frame: "Pro fóra, která nedovolují skripty",
  },

  trouble: {
    link: "Tento odkaz nejde otevřít.",
    input: "Tento plán nejde přečíst.",
    attribute: "Tento plán nejde zobrazit.",
    other: "To se nepovedlo.",
  },

  reword: (english) => english,
  reasons,
  problems,
} satisfies Text;
