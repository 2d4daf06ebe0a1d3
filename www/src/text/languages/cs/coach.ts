// The advice, the review, and what their marks and figures mean.

import type en from "../en/coach.ts";
import plan from "./plan.ts";
import practice from "./practice.ts";
import { form, plural } from "./words.ts";

export default {
  ...practice,

  plan,

  advice: {
    label: "Rada",
    thinking: "Přemýšlím…",
    yourTurn: "Jste na řadě: stavte na hvězdě",
    forSeat: (seat) => `Nejlepší pro hráče ${seat}`,
    probably: "Nejspíš na vás zbude aspoň",
    ifFree: "Nejlepší pro vás, pokud zbude",
    done: "Obě vaše vesnice stojí",
    toWin: "na výhru",
    measure: {
      production: (count) => form(count, "tečka", "tečky", "teček"),
      hexes: (count) => form(count, "pole", "pole", "polí"),
      resources: (count) => form(count, "surovina", "suroviny", "surovin"),
      numbers: (count) => form(count, "číslo", "čísla", "čísel"),
    },
    against: {
      best: "stejně dobré",
      excellent: "skoro stejné",
      good: "trochu slabší",
      doubtful: "slabší",
      mistake: "o dost slabší",
    },
    outlooks: { probable: "asi zbude", possible: "možná zbude", unlikely: "sotva zbude" },
    lasts: (chance) => `Do toho tahu zůstane volné v ${chance} her`,
    likely: "nejspíš vaše",
    road: (way) => `Silnici veďte ${way}`,
    ways: ["nahoru", "vpravo nahoru", "vpravo dolů", "dolů", "vlevo dolů", "vlevo nahoru"],
    runnersUp: "Další v pořadí",
    askWhy: "Proč ne jinde?",
    firstFree: "Vezměte první z nich, které zbude",
    second: "Druhá vesnice",
    probablyAt: (corner) => `nejspíš ${corner}`,
    ifYouGet: (corner) => `pokud zbude ${corner}`,
    secondHint: (first) => `Po ${first} vezměte první z těchto míst, které zbude.`,
    wholeList: "Celý seznam",
    gone: "pryč",
    goneCount: (count) => `${count} pryč`,
    longShots: (count) => `${count} sotva ${form(count, "zbude", "zbudou", "zbude")}`,
    forecast: "Šance hráčů na výhru za tohoto stavu",
    ifAllPickWell: "Šance při dobré hře",
    estimate: "Šance jsou odhady ze simulovaných her.",
    unusual: (count) => `Neobvyklý plán: ${plural(count, "věc", "věci", "věcí")} ke kontrole`,
  },

  inspector: {
    taken: (seat) => `Tady stojí vesnice hráče ${seat}.`,
    tooClose: (seat) => `Příliš blízko: hned vedle stojí vesnice hráče ${seat}.`,
    over: "Všechny vesnice už stojí, další postavit nelze.",
    build: (seat) => `Postavit zde za ${seat}`,
    place: (rank) => `${rank}. v pořadí`,
    rank: (rank, of) => `${rank}. z ${of}`,
    asSecond: (standing) => `Jako druhá vesnice ${standing}`,
  },

  why: {
    title: "Čím se liší",
    edge: (best) => `V čem je ${best} lepší:`,
    versus: (other, words) => `Proti ${other}: ${words}`,
    but: (own, words) => `Pro ${own} mluví: ${words}`,
  },

  review: {
    title: "Vesnice stojí",
    chances: "Šance na výhru",
    picks: "Všechny tahy",
    tapPick: "klepnutím zjistíte proč",
    byChance: (criterion) =>
      `Hodnotí se šance na výhru, takže i tah podle rady „${criterion}“ může být chyba.`,
    grades: {
      best: "Nejlepší",
      excellent: "Výborný",
      good: "Dobrý",
      doubtful: "Sporný",
      mistake: "Chyba",
    },
    yours: "Váš tah",
    advised: (chance) => `Doporučené místo, v tu chvíli se šancí na výhru ${chance}.`,
    level: "Přesně stejně dobré jako",
    nearTie: "Skoro stejně dobré jako",
    better: (best, own) => `Lepší, se šancí ${best} místo ${own}`,
    road: "Silnice",
    betterRoad: (way) => `Silnici bylo lepší vést ${way}`,
    weakRoad: "slabá silnice",
  },

  legend: {
    title: "Vysvětlivky",
    star: "Nejlepší volné místo. Šipka ukazuje, kam vést silnici.",
    ranks: "Další nejlepší místa pro tutéž vesnici. Zlatý okraj znamená skoro stejně dobré.",
    likely: "Místo, které na vás nejspíš zbude, až budete na řadě.",
    grow: "Kam by podle strategie měla přijít další vesnice.",
    names: "„Ruda 8“ je pole s rudou a číslem 8, a 8‑10 je místo mezi osmičkou a desítkou.",
    pips: "Tečky pod číslem říkají, jak často padá: pět teček, pět hodů z 36.",
    chances:
      "Jak často odtud vyhrajete, když ostatní vybírají jako běžní hráči. Ve čtyřech je průměr 25\u00a0%.",
    bar: "Pruh: šance každého hráče, pokud budou dál všichni vybírat dobře.",
    production: "Tečky na celém plánu",
    heat: (measure) => `Mapa síly: ${measure.toLowerCase()}`,
  },
} satisfies typeof en;
