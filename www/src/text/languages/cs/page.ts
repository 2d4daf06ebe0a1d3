// The bar, the menu, the table and the board.

import type en from "../en/page.ts";

export default {
  language: "Čeština",

  title: "Osadníci: kam stavět v Catanu",

  about: "Svobodný software. Nejsme nijak spojeni s vlastníky ochranné známky CATAN.",

  bar: {
    enter: "Zadat svůj plán",
    undo: "Zpět",
    redo: "Znovu",
    menu: "Nabídka",
    close: "Zavřít",
    cancel: "Zrušit",
  },

  menu: {
    learn: "Výuka",
    thisBoard: "Tento plán",
    boards: "Plány",
    random: "Náhodný plán",
    large: "Náhodný velký",
    beginners: "Pro začátečníky",
    practice: "Trénink",
    open: "Vložit či otevřít",
    clear: "Začít stavět znovu",
    keep: "Uložit a sdílet",
    share: "Kopírovat odkaz",
    code: "Kopírovat kód",
    png: "Uložit PNG",
    json: "Uložit JSON",
    embed: "Na můj web",
    colors: "Barvy figurek",
    page: "Tato stránka",
    language: "Jazyk",
    theme: "Vzhled",
    themes: { auto: "Automatický", light: "Světlý", dark: "Tmavý" },
    demo: "Plány v článku (anglicky)",
    shortcuts: "Klávesy: šipky vybírají místo, Enter staví, I ho prozkoumá, Ctrl+Z vrací krok.",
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
    pink: "Růžová",
    yellow: "Žlutá",
  },

  table: {
    title: "Hráči a pravidla",
    short: "Hráči",
    place: (place) => `${place}.`,
    anySeat: "Kdykoli",
    criterion: "Kritérium",
    criteria: {
      best: "Nejlepší (simulace)",
      production: "Nejvíc teček",
      hexes: "Nejvíc polí",
      resources: "Nejvíc surovin",
      numbers: "Nejvíc čísel",
    },
    order: "Pořadí stavění",
    me: "já",
    turn: (turn, seat) => `${turn}. tah: ${seat}`,
    myColor: "Vaše barva?",
    theirColor: (seat) => `Barva hráče ${seat}?`,
    otherColor: "Jiná barva",
  },

  expansions: { "cities-and-knights": "Města a rytíři" },

  welcome: {
    what: "Poradí, kde v Catanu začít stavět.",
    sample: "Plán je jen ukázka.",
    howMany: "Kolik vás hraje?",
    expansion: "Rozšíření?",
    when: "Kdy jste na řadě?",
    unknown: "Nevím",
  },

  step: {
    mine: "Jste na řadě. Klepněte tam, kde stavíte.",
    myCity: "Jste na řadě. Klepněte tam, kde stavíte město.",
    theirs: (seat) => `Klepněte tam, kde staví ${seat}.`,
    road: "Klepněte na silnici.",
    roadOr: (seat, mine) =>
      `Klepněte na silnici, nebo tam, kde ${mine ? "stavíte vy" : `staví ${seat}`}.`,
    advisedRoad: "Klepněte na silnici. Zlatá je nejlepší.",
    skip: "Přeskočit",
    wait: "Počkejte, až budete na řadě.",
    verdict: "Podívejte se na hodnocení a pokračujte.",
    chosen: "Špatně zadáno?",
    done: "Hotovo",
    over: "Vše stojí. Klepnutím na tah se k němu vrátíte.",
  },

  roads: {
    label: "Silnice",
    towards: (seat, place) => `${seat}: silnice směrem na ${place}`,
    takeUp: "položena, stiskem ji odeberete",
    leads: (corner) => `Cíl silnice: ${corner}.`,
  },

  rules: {
    title: "Pravidla",
    presets: "Sada pravidel",
    usual: "Běžná hra",
    duel: "Online jeden na jednoho",
    opponents: "Jak hrají soupeři?",
    casual: "Pro zábavu",
    strong: "Výborně",
    trading: "Obchodují hráči mezi sebou?",
    points: "Bodů k vítězství",
    discardOver: "Kolik karet je v bezpečí před sedmičkou",
    friendlyRobber: "Přátelský zloděj",
    robberHint: "Přátelský zloděj nechá být každého, kdo má nejvýš dva viditelné body.",
    yes: "Ano",
    no: "Ne",
    trades: "S obchodováním",
    noTrades: "Bez obchodování",
    toPoints: (points) => `Do ${points} bodů`,
    safeHand: (cards) => `${cards} karet v bezpečí`,
  },

  fair: {
    title: "Férovost a rozložení",
    board: "Férový plán",
    dealFor: "Pro kolik hráčů sestavit férový plán?",
    dealing: "Hledám férový plán…",
    weighing: "Posuzuji plán…",
    verdicts: {
      fair: (players) => `Férový pro ${players} ${players < 5 ? "hráče" : "hráčů"}`,
      passable: (players) => `Trochu nevyrovnaný pro ${players} ${players < 5 ? "hráče" : "hráčů"}`,
      unfair: (players) => `Nevyrovnaný pro ${players} ${players < 5 ? "hráče" : "hráčů"}`,
    },
    chances:
      "Náš odhad šancí podle pořadí, když všichni staví dobře. Skutečné hry bývají méně vyrovnané.",
    print: "Vytisknout",
    play: "Hrát na něm",
  },

  board: {
    label: "Herní plán",
    corners: "Křižovatky",
    row: (row) => `${row}. řada`,
    inspect: "Lupa",
    heat: "Mapa síly",
    numbers: "Čísla křižovatek",
    edit: "Opravit",
    inspecting: "Klepnutím prozkoumáte křižovatku. Nic se nepostaví.",
    advised: "doporučeno",
    move: "Přesunout",
    takeBack: "Vzít zpět",
    moving: (seat) => `Klepněte tam, kde ve skutečnosti staví ${seat}.`,
  },
} satisfies typeof en;
