// English. To add a language, copy cs.ts to a file named by the language's tag and translate it.

import type { Phrases } from "../phrases.ts";

const plural = (count: number, word: string) => `${count} ${word}${count === 1 ? "" : "s"}`;

/** The engine speaks English, so only what names a corner is said differently here. */
const reasons: Phrases = {
  partner: (d, name) => `Likely second: ${name(d.corner)} (${d.percent}%)`,
  room: (d, name) => `Room to grow: ${name(d.corner)} (${d.percent}% free)`,
};

const problems: Phrases = {};

const en = {
  language: "English",
  title: "Osadníci: where to build in Catan",
  about: "Free software. Not affiliated with the owners of the CATAN trademark.",

  terrain: {
    wood: "wood",
    brick: "brick",
    sheep: "sheep",
    wheat: "wheat",
    ore: "ore",
    desert: "desert",
  },
  /** The key for each terrain, in the order above, then for the 3:1 harbour. */
  keys: "wbsgoda",
  harbor: (resource: string | null) => (resource ? `${resource} harbour` : "3:1 harbour"),
  percent: (value: number | string) => `${value}%`,
  pips: (count: number) => plural(count, "pip"),
  corner: (corner: number) => `corner ${corner}`,

  bar: {
    enter: "Enter my board",
    undo: "Undo",
    redo: "Redo",
    menu: "Menu",
    close: "Close",
    cancel: "Cancel",
  },

  menu: {
    boards: "Boards",
    random: "Random board",
    large: "Large random",
    beginners: "Beginners’ board",
    practice: "Practice",
    open: "Paste or open",
    clear: "Restart the draft",
    keep: "Keep and share",
    share: "Copy link",
    code: "Copy code",
    png: "Save PNG",
    json: "Save JSON",
    embed: "Embed",
    colors: "Colours of the pieces",
    colorOf: (seat: string) => `Colour of ${seat}`,
    page: "This page",
    language: "Language",
    theme: "Theme",
    themes: { auto: "Automatic", light: "Light", dark: "Dark" },
    demo: "Boards in an article",
    shortcuts: "Keys: arrows move over the board, Enter builds, I inspects, Ctrl+Z undoes.",
  },

  colors: {
    red: "Red",
    blue: "Blue",
    white: "White",
    orange: "Orange",
    green: "Green",
    brown: "Brown",
    purple: "Purple",
    black: "Black",
  },

  table: {
    players: "Players",
    seat: "My seat",
    anySeat: "Any",
    criterion: "Advice by",
    criteria: {
      best: "Best (simulated)",
      production: "Most pips",
      hexes: "Most hexes",
      resources: "Most resources",
      numbers: "Most numbers",
    },
    order: "Order of the draft",
    me: "me",
    turn: (turn: number, seat: string) => `Turn ${turn}: ${seat}`,
  },

  board: {
    label: "Board",
    corners: "Corners",
    row: (row: number) => `Row ${row}`,
    inspect: "Inspect",
    heat: "Heat",
    numbers: "Labels",
    edit: "Edit",
    inspecting: "Tap any corner to inspect it. Nothing gets built.",
    heatOf: (measure: string) => `Heat map: ${measure.toLowerCase()}`,
    chances: "estimated chance to win, in %",
    advised: "advised",
    taken: (seat: string) => `${seat}’s settlement stands here.`,
    tooClose: (seat: string) => `Too close: ${seat}’s settlement is one edge away.`,
    over: "The draft is over, so nothing more can be built.",
    build: (seat: string) => `Build ${seat}’s here`,
    move: "Move it",
    takeBack: "Take it back",
    moving: (seat: string) => `Tap the right corner for ${seat}’s settlement.`,
    rank: (rank: number, of: number) => `No. ${rank} of ${of}`,
    asSecond: (standing: string) => `As the second settlement, ${standing}`,
    production: "Pips on this board",
  },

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
    fixHint: "Wrong? Undo, or tap that hex.",
    keyHint: "Type the letters, then the numbers. Enter says yes, and Backspace undoes.",
    any: "Any",
    harborHint: "Tap a harbour to change or move it, or bare coast to add one.",
    left: (count: number) => (count < 0 ? `${-count} extra` : `${count} left`),
    spiral: "Yes, fill in",
    done: "Done",
    turn: "Turn frame",
    usual: "Usual frame",
    kinds: "Other kinds",
    none: "No harbours",
    remove: "Remove",
  },

  share: {
    paste: "A code, a link, JSON, or rows of words such as “ore 10, sheep 2, wood 9”",
    open: "Open",
    file: "Open a file",
    link: "Link to this position",
    code: "Board code",
    copy: "Copy",
    copied: "Copied.",
    copyYourself: "The browser would not copy. Select the text and copy it.",
    show: "Show as",
    modes: { advisor: "The whole advisor", diagram: "A fixed diagram", puzzle: "A puzzle" },
    script: "For your page",
    frame: "For forums that allow no scripts",
  },

  trouble: {
    link: "This link could not be opened.",
    input: "This board could not be read.",
    attribute: "This board cannot be shown.",
    other: "That did not work.",
  },

  /** Puts the engine's English in the page's words, for a code that has no phrase. */
  reword: (english: string) => english.replace(/\bvillage/g, "settlement"),
  reasons,
  problems,
};

export type Text = typeof en;
export default en;
