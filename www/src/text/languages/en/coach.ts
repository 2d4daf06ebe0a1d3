// Advice, review and practice.

import { plural } from "./words.ts";

export default {
  advice: {
    label: "Advice",
    thinking: "Thinking…",
    yourTurn: "Your turn: build here",
    turnOf: (seat: string) => `${seat} places next`,
    forSeat: (seat: string) => `Advice for ${seat}`,
    tapHint: (seat: string) => `tap where ${seat} builds`,
    plan: (waiting: number) => `Your plan: ${waiting} before you`,
    done: (waiting: number) => `Yours are built, ${waiting} to go`,
    toWin: "to win",
    measure: {
      production: (count: number): string => (count === 1 ? "pip" : "pips"),
      hexes: (count: number): string => (count === 1 ? "hex" : "hexes"),
      resources: (count: number): string => (count === 1 ? "resource" : "resources"),
      numbers: (count: number): string => (count === 1 ? "number" : "numbers"),
    },
    free: (chance: string) => `${chance} still free`,
    freeShort: (chance: string) => `${chance} free`,
    road: (way: string) => `Road ${way}`,
    /** Clockwise from straight up. */
    ways: ["up", "up and right", "down and right", "down", "down and left", "up and left"],
    nearTie: "Near tie",
    fallbacks: "If it is gone",
    second: "Second settlement",
    secondHint: "take the first that is free",
    firstFree: "first free",
    gone: "gone",
    more: (count: number) => `Show all ${count}`,
    fewer: "Show fewer",
    estimate: "Chances are estimates from simulated games.",
    unusual: (count: number) => `Unusual board: ${plural(count, "thing")} to check`,
  },

  review: {
    title: "The draft is over",
    chances: "Chance to win",
    picks: "Every pick",
    grades: {
      best: "Best",
      excellent: "Excellent",
      good: "Good",
      doubtful: "Doubtful",
      mistake: "Mistake",
    },
    better: "Better",
    instead: "Better would have been",
    yours: "Your pick",
  },

  practice: {
    ask: (seat: string) => `You are ${seat}. Where do you build?`,
    hint: "Tap a corner. The advice stays hidden until you have picked.",
    others: (seat: string) => `${seat} is choosing…`,
    next: "Practise again",
    leave: "Leave practice",
    puzzle: (seat: string) => `Where should ${seat} build?`,
    reveal: "Show the answer",
    retry: "Try again",
  },

  /** Puts the engine's English in the page's words, for a code that has no phrase. */
  reword: (english: string) => english.replace(/\bvillage/g, "settlement"),
};
