// Advice, review and practice.

import type en from "../en/coach.ts";
import { form, plural } from "./words.ts";

export default {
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

  reword: (english) => english,
} satisfies typeof en;
