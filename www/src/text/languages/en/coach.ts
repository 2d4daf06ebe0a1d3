// The advice, the review, and what their marks and figures mean.

import plan from "./plan.ts";
import practice from "./practice.ts";
import { plural } from "./words.ts";

export default {
  ...practice,

  plan,

  advice: {
    label: "Advice",
    thinking: "Thinking…",
    yourTurn: "Your turn: build on the star",
    forSeat: (seat: string) => `Best for ${seat}`,
    probably: "You will probably get at least",
    ifFree: "Best for you, if it stays free",
    done: "Both of yours are built",
    toWin: "to win",
    measure: {
      production: (count: number): string => (count === 1 ? "dot" : "dots"),
      hexes: (count: number): string => (count === 1 ? "hex" : "hexes"),
      resources: (count: number): string => (count === 1 ? "resource" : "resources"),
      numbers: (count: number): string => (count === 1 ? "number" : "numbers"),
    },
    /** A runner-up against the advised corner, by its grade. Two short words at most. */
    against: {
      best: "just as good",
      excellent: "about as good",
      good: "a bit weaker",
      doubtful: "weaker",
      mistake: "much weaker",
    },
    /** Whether a corner will last until our turn. As short. */
    outlooks: { probable: "likely free", possible: "may be free", unlikely: "long shot" },
    lasts: (chance: string) => `Still free on that turn in ${chance} of games`,
    likely: "probably yours",
    road: (way: string) => `Point the road ${way}`,
    /** Clockwise from straight up. */
    ways: ["up", "up and right", "down and right", "down", "down and left", "up and left"],
    runnersUp: "Next best",
    askWhy: "Why not another corner?",
    firstFree: "Take the first of these that is free",
    second: "Second settlement",
    probablyAt: (corner: string) => `probably ${corner}`,
    ifYouGet: (corner: string) => `if you get ${corner}`,
    secondHint: (first: string) => `After ${first}, take the first of these that is free.`,
    wholeList: "The whole list",
    gone: "gone",
    goneCount: (count: number) => `${count} gone`,
    longShots: (count: number) => plural(count, "long shot"),
    forecast: "Each player’s chance to win as things stand",
    ifAllPickWell: "Wins if all pick well",
    estimate: "Chances are estimates from simulated games.",
    unusual: (count: number) => `Unusual board: ${plural(count, "thing")} to check`,
  },

  inspector: {
    taken: (seat: string) => `${seat}’s settlement stands here.`,
    tooClose: (seat: string) => `Too close: ${seat}’s settlement is one edge away.`,
    over: "The draft is over, so nothing more can be built.",
    build: (seat: string) => `Build ${seat}’s here`,
    place: (rank: number) => `No. ${rank}`,
    rank: (rank: number, of: number) => `No. ${rank} of ${of}`,
    asSecond: (standing: string) => `As the second settlement, ${standing}`,
  },

  why: {
    title: "What sets them apart",
    /** These take a corner's name, and `words` are a reason that compares two corners. */
    edge: (best: string) => `Where ${best} is better:`,
    versus: (other: string, words: string) => `Against ${other}: ${words}`,
    but: (own: string, words: string) => `In favour of ${own}: ${words}`,
  },

  review: {
    title: "The draft is over",
    chances: "Chance to win",
    picks: "Every pick",
    tapPick: "tap one to see why",
    byChance: (criterion: string) =>
      `Graded by the chance to win, so a pick advised by “${criterion}” can still be a mistake.`,
    grades: {
      best: "Best",
      excellent: "Excellent",
      good: "Good",
      doubtful: "Doubtful",
      mistake: "Mistake",
    },
    yours: "Your pick",
    advised: (chance: string) => `The advised corner, with ${chance} to win at the time.`,
    /** These three stand above the advised corner. */
    level: "Exactly level with",
    nearTie: "About as good as",
    better: (best: string, own: string) => `Better, with ${best} to win instead of ${own}`,
    road: "The road",
    betterRoad: (way: string) => `The road was better pointed ${way}`,
    weakRoad: "weak road",
  },

  legend: {
    title: "How to read this",
    star: "The best free corner. The arrow shows where to point its road.",
    ranks: "The next best for the same settlement. A gold rim means about as good.",
    likely: "The corner that will probably be yours when your turn comes.",
    grow: "Where the plan would put a later settlement.",
    names:
      "“Ore 8” is the ore hex with the number 8, and 8‑10 is the corner between an 8 and a 10.",
    pips: "The dots (or pips) on a number say how often it comes up: five dots, five rolls in 36.",
    chances:
      "How often you win from there if the others pick as people usually do. Of four players, an average one has 25%.",
    bar: "The bar: each player’s chance if everybody picks well from here on.",
    production: "Dots on the whole board",
    heat: (measure: string) => `Heat map: ${measure.toLowerCase()}`,
  },
};
