// The advice, the study of a draft and its review, and what their marks and figures mean.
// A `seat` is a player's name, such as "Blue" or "B". A `place` is a corner's, such as "8-5-3".

import plan from "./plan.ts";
import practice from "./practice.ts";
import { plural } from "./words.ts";

const piece = (city: boolean) => (city ? "city" : "settlement");

export default {
  ...practice,

  plan,

  advice: {
    label: "Advice",
    thinking: "Thinking…",
    /** These four are headings, and share a phone's width with a button. */
    yours: (city: boolean): string => (city ? "Best for your city" : "Your best corner"),
    forSeat: (seat: string, city: boolean) => `Best ${city ? "city " : ""}for ${seat}`,
    probably: "You will probably get",
    ifFree: "Best, if it stays free",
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
    roadTo: (way: string, place: string) => `Point the road ${way}, towards ${place}`,
    /** Clockwise from straight up. */
    ways: ["up", "up and right", "down and right", "down", "down and left", "up and left"],
    /** These tell apart corners that would otherwise share a name. */
    sides: { left: "left", right: "right", upper: "upper", lower: "lower", middle: "middle" },
    runnersUp: "Next best",
    others: "Other corners",
    betterCount: (count: number) => `${count} better may be free`,
    firstFree: "Take the first of these that is free.",
    second: (city: boolean): string => (city ? "The city" : "Second settlement"),
    probablyAt: (place: string) => `probably ${place}`,
    secondHint: (place: string) => `After ${place}, take the first of these that is free.`,
    wholeList: "The whole list",
    gone: "gone",
    goneCount: (count: number) => `${count} gone`,
    estimate: "Chances are estimates from simulated games.",
    unusual: (count: number) => `Unusual board: ${plural(count, "thing")} to check`,
  },

  basis: {
    title: "Criterion",
    /** All five share a phone's width. */
    criteria: {
      best: "Best",
      hexes: "1. Hexes",
      resources: "2. Resources",
      numbers: "3. Numbers",
      production: "Dots",
    },
    meanings: {
      hexes: "Criterion 1: the most land hexes.",
      resources: "Criterion 2: the most different resources.",
      numbers: "Criterion 3: the most different numbers.",
      production: "The most dots, which means the most cards.",
    },
    opponents: "The other players",
    kinds: { unknown: "Not known", casual: "Casual", strong: "Strong" },
    against: { casual: "Against casual", strong: "Against strong" },
    assumptions: {
      unknown: "The chance assumes a mix of casual and strong players.",
      casual: "The chance assumes that they pick by dots and taste, and play simply.",
      strong: "The chance assumes that they pick as well as this page does, and play well.",
    },
  },

  inspector: {
    /** On a small button at the board's edge. */
    ask: "Why not?",
    asking: "Tap a corner to compare it with the best. Nothing gets built.",
    taken: (seat: string, city: boolean) => `${seat}’s ${piece(city)} stands here.`,
    tooClose: (seat: string, city: boolean) =>
      `Too close: ${seat}’s ${piece(city)} is one edge away.`,
    over: "The draft is over, so nothing more can be built.",
    build: "Build here",
    buildFor: (seat: string) => `Build for ${seat}`,
    tryHere: "Try it",
    place: (rank: number) => `No. ${rank}`,
    rank: (rank: number, of: number) => `No. ${rank} of ${of}`,
  },

  /** The table that sets two openings side by side. Its labels are one or two short words. */
  compare: {
    title: "The two openings",
    pairedWith: "With",
    dots: "Dots",
    /** These two replace `dots` and `others` in Cities & Knights, where a city yields twice. */
    cards: "Cards in 36 rolls",
    othersCards: "Others’ cards",
    commodities: "Commodities",
    knight: "Knight in time",
    numbers: "Numbers",
    hand: "First hand",
    harbor: "Harbour",
    next: "Next corner",
    others: "Others’ dots",
    ahead: "better",
    none: "none",
    against: (advised: string, asked: string) => `${advised} against ${asked}`,
    roads: (count: number) => plural(count, "road"),
  },

  study: {
    /** These two are on small buttons at the board's edge. */
    previous: "Back",
    next: "Next",
    previousPick: "Back one pick",
    nextPick: "Next pick",
    goTo: (turn: number, seat: string) => `Pick ${turn}: ${seat}`,
    seePick: "See the pick",
    leave: "Back to the game",
    /** These four stand beside `leave`, in two short lines at most. */
    lookingBack: "Tap a corner to try another pick.",
    sideLine: "A side line. The game is kept.",
    expected: "A forecast. The game is kept.",
    retry: "Tap a better corner.",
    retryTitle: (turn: number, seat: string) => `Pick ${turn}: where should ${seat} build?`,
    title: "Study the draft",
    line: "The likely picks",
    chances: "Each player’s chance to win",
    shares: "Wins",
    showLine: "See the line",
    playLine: "Play them all",
    adopt: "Make this the game",
    undone: (picks: number) => `Back to the draft with ${plural(picks, "pick")}`,
  },

  review: {
    title: "The draft is over",
    chances: "Chance to win",
    story: "Review the picks",
    graph: "Chance to win, if all pick well from there on",
    grading: "Grading the picks…",
    decided: (turn: number, seat: string, best: string, own: string) =>
      `Pick ${turn} mattered most: ${seat} settled for ${own} to win, when ${best} was there.`,
    flawless: "No pick decided it: all were as good as the best, or nearly.",
    lessons: "Picks to learn from",
    byChance: "Picks are graded by the chance to win, whichever criterion advised them.",
    grades: {
      best: "Best",
      excellent: "Excellent",
      good: "Good",
      doubtful: "Doubtful",
      mistake: "Mistake",
    },
    yours: "Your pick",
    advised: (chance: string) => `The advised corner, with ${chance} to win at the time.`,
    /** These three stand before the advised corner. */
    level: "Exactly level with",
    nearTie: "About as good as",
    better: (best: string, own: string) => `Better, with ${best} to win instead of ${own}`,
    retry: "Try this pick again",
    retryShort: "Try again",
    road: "The road",
    betterRoad: (way: string) => `The road was better pointed ${way}`,
    weakRoad: "weak road",
  },

  legend: {
    title: "How to read this",
    star: "The best free corner. The arrow shows where to point its road.",
    ranks: "The order of a list. A gold rim means about as good as the star.",
    likely: "The corner that will probably be yours when your turn comes.",
    ghost: "A pick that is still to come, with its number in the draft.",
    grow: "Where the plan would put a later settlement.",
    names:
      "“Ore 8” is the ore hex with the number 8, and 8‑10 is the corner between an 8 and a 10. Point at a name to find it on the board.",
    pips: "The dots (or pips) on a number say how often it comes up: five dots, five rolls in 36.",
    chances: "How often you win from there. Of four players, an average one has 25%.",
    keys: "P and N go to the previous and the next pick. Esc returns to the game.",
    production: "Dots on the whole board",
    heat: (measure: string) => `Heat map: ${measure.toLowerCase()}`,
  },
};
