// Practice, its record, and puzzles.

import type en from "../en/practice.ts";
import { plural } from "./words.ts";

export default {
  practice: {
    own: "Trénink na tomto plánu",
    ask: (seat) => `Jste ${seat}. Kde postavíte?`,
    askRoad: "Kam povede silnice?",
    hint: "Radu uvidíte, až si vyberete.",
    others: (seat) => `${seat} vybírá…`,
    goOn: "Pokračovat",
    secondPick: "A můj druhý tah?",
    toReview: "Ukázat všechny tahy",
    next: "Nový plán",
    again: "Znovu tentýž",
    leave: "Ukončit trénink",
  },

  record: {
    title: "Moje bilance",
    empty: "Tady se počítají vaše tahy z tréninku.",
    gist: (strong, picks) => `nejlepší či výborné: ${strong} z ${picks}`,
    commonest: "Moje nejčastější chyby",
    grades: "Moje tahy",
    kept: "Posledních 200 tahů, uložených jen v tomto zařízení.",
    forget: "Smazat bilanci",
    cleared: "Bilance je smazaná.",
    restore: "Obnovit",
    faults: {
      production: ["Málo karet", "Nejdřív spočítejte tečky pod čísly."],
      mix: ["Špatná skladba", "Ptejte se, co bude oběma vesnicím chybět, hlavně obilí."],
      numbers: ["Opakovaná čísla", "Různá čísla nosí karty rovnoměrněji."],
      second: ["Druhá vesnice", "Myslete na to, co zbude ve druhém kole."],
      harbor: ["Přístavy", "Přístav se vyplatí, jen když je v něm co měnit."],
      room: ["Není kam růst", "Hledejte volná místa dvě silnice daleko."],
      robber: ["Snadný cíl zloděje", "Nesázejte vše na jedno bohaté pole."],
      "starting-cards": ["Úvodní suroviny", "První karty vám dá druhá vesnice."],
      denies: ["Dárek soupeřům", "Dívejte se, co potřebují hráči po vás, a vezměte jim to."],
      road: ["Silnice", "Veďte ji k místu, kde budete první."],
    },
  },

  puzzle: {
    ask: (seat) => `Kam má stavět ${seat}?`,
    hint: "Klepněte na křižovatku. Řešení uvidíte, až si vyberete.",
    reveal: "Ukázat řešení",
    retry: "Zkusit znovu",
    right: "Správně",
    wrong: "Tady ne",
    answer: "Řešení",
    better: "Lepší bylo",
    opinion: "Co si myslí počítač",
  },

  daily: {
    title: "Úloha dne",
    preparing: "Chystám dnešní úlohu…",
    hint: "Jedno místo je jasně nejlepší a máte jediný pokus. Klepněte na něj.",
    streak: (days) => `${plural(days, "den", "dny", "dní")} v řadě`,
    endsStreak: (days) =>
      `Přijdete tím o sérii (${plural(days, "den", "dny", "dní")}). Udrží ji jakýkoli tip.`,
    revealAnyway: "Přesto ukázat",
    tomorrow: "Další bude o půlnoci.",
    share: "Zkopírovat výsledek",
    today: "Dnešní úloha",
    leave: "Opustit úlohu",
  },
} satisfies typeof en;
