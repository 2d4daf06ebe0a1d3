// Practice, its record, and puzzles.

import { plural } from "./words.ts";

/** A kind of mistake, and how to avoid it. */
const fault = (name: string, tip: string) => [name, tip] as const;

export default {
  practice: {
    own: "Practise this board",
    ask: (seat: string) => `You are ${seat}. Where do you build?`,
    askRoad: "Where does its road go?",
    hint: "The advice stays hidden until you have picked.",
    others: (seat: string) => `${seat} is choosing…`,
    goOn: "Continue",
    secondPick: "And my second pick?",
    toReview: "See the whole draft",
    next: "New board",
    again: "Same board again",
    leave: "Leave practice",
  },

  record: {
    title: "My record",
    empty: "Your picks in practice are counted here.",
    gist: (strong: number, picks: number) => `${strong} of ${picks} best or excellent`,
    commonest: "My commonest mistakes",
    grades: "My picks",
    kept: "Your last 200 picks, kept on this device only.",
    forget: "Clear my record",
    cleared: "Your record is cleared.",
    restore: "Bring it back",
    faults: {
      production: fault("Too few cards", "Count the dots under the numbers first."),
      mix: fault("A poor mix", "Ask what the two settlements will lack, above all wheat."),
      numbers: fault("Repeated numbers", "Different numbers bring cards more steadily."),
      second: fault("The second settlement", "Think about what will be left on the way back."),
      harbor: fault("Harbours", "A harbour pays only with plenty to trade there."),
      room: fault("No room to grow", "Look for free corners two roads away."),
      robber: fault("Open to the robber", "Do not hang everything on one rich hex."),
      "starting-cards": fault("Starting cards", "The second settlement deals your first hand."),
      denies: fault("Helping the others", "See what the next players need, and take it."),
      road: fault("The road", "Point it at a corner that you will reach first."),
    },
  },

  puzzle: {
    ask: (seat: string) => `Where should ${seat} build?`,
    hint: "Tap a corner. The answer stays hidden until you have picked.",
    reveal: "Show the answer",
    retry: "Try again",
    right: "Right",
    wrong: "Not this one",
    answer: "The answer",
    better: "Better would have been",
    opinion: "What the engine thinks",
  },

  daily: {
    title: "Daily puzzle",
    preparing: "Setting up today’s puzzle…",
    hint: "One corner is clearly best, and you have one guess. Tap it.",
    streak: (days: number) => `${plural(days, "day")} in a row`,
    endsStreak: (days: number) =>
      `That ends your streak of ${plural(days, "day")}. Any guess keeps it going.`,
    revealAnyway: "Show it anyway",
    tomorrow: "A new one comes at midnight.",
    share: "Copy my result",
    today: "Today’s puzzle",
    leave: "Leave the puzzle",
  },
};
