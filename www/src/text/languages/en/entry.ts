// Taking a board in.

import { plural } from "./words.ts";

export default {
  entry: {
    hexes: "Hexes",
    harbors: "Harbours",
    size: "Board size",
    sizes: (hexes: number) => `${hexes} hexes`,
    hex: (place: number) => `Hex ${place}`,
    edge: (place: number) => `Coast ${place}`,
    empty: "empty",
    askTile: "What is on the marked hex?",
    askNumber: "Which number is on it?",
    askFix: "Choose its resource or number",
    askPick: "Tap a hex to correct it",
    askFrame: "Do the harbours match?",
    askKind: "Which harbour is marked?",
    askMove: "Choose its kind, or tap a new edge",
    askAdd: "Choose a kind to add here",
    askSpiral: "Is this your spiral?",
    spiralHint: "If not, go on with the numbers.",
    askLast: "Is the last number right?",
    lastHint: "If not, give the right one.",
    fixHint: "Wrong? Undo, or tap that hex.",
    keyHint: "Type the letters, then the numbers. Enter says yes, and Backspace undoes.",
    any: "Any",
    harborHint: "Tap a harbour to change or move it, or bare coast to add one.",
    left: (count: number) => (count < 0 ? `${-count} extra` : `${count} left`),
    spiral: "Yes, fill in",
    done: "Done",
    turn: "Rotate harbours",
    usual: "Add the usual harbours",
    kinds: "Enter them one by one",
    none: "No harbours",
    remove: "Remove",
  },

  recent: {
    title: "Recent boards",
    unfinished: "Half entered",
    villages: (count: number) => (count ? plural(count, "settlement") : "No settlements"),
  },

  places: {
    inRow: (row: number, nth: string) => `row ${row}, ${nth} hex`,
    nth: ["first", "second", "third", "fourth", "fifth", "sixth"],
    harbors: (place: number) => `harbour no. ${place}`,
    villages: (place: number) => `settlement no. ${place}`,
    roads: (place: number) => `the road of settlement no. ${place}`,
  },

  trouble: {
    link: "This link could not be opened.",
    input: "This board could not be read.",
    picture: "This picture could not be read.",
    attribute: "This board cannot be shown.",
    other: "That did not work.",
    check: "Check that this is the board you meant.",
  },
};
