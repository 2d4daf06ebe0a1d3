// The table's settings: who plays, and by which rules. They outlast every change of board.

import {
  beginnersBoard,
  type Criterion,
  type Rules,
  readBoard,
  ruleChoices,
  type Seat,
} from "../../../js/engine.ts";
import { allSeats, at, type Board } from "./board.ts";

/** The colours of real pieces. The seats have the first six until the user says otherwise. */
export const COLORS = [
  "red",
  "blue",
  "white",
  "orange",
  "green",
  "brown",
  "purple",
  "black",
  "pink",
  "yellow",
] as const;

export type Color = (typeof COLORS)[number];

export interface Table {
  /** Null until somebody says: then as many play as the board seats. A board may seat fewer. */
  readonly players: number | null;
  /** As in a clean board: only those that are not the usual ones, and undefined if all are. */
  readonly rules: Board["rules"];
  /** The user's seat, which may not exist at a small table. Null advises whoever places next. */
  readonly seat: Seat | null;
  readonly criterion: Criterion;
  /** The colours that the user has given. The other seats are drawn in those that are left. */
  readonly colors: Readonly<Partial<Record<Seat, Color>>>;
}

export const FIRST_TABLE: Table = {
  players: null,
  rules: undefined,
  seat: null,
  criterion: "best",
  colors: {},
};

/** The colour in which each seat is drawn, A first. A seat keeps its usual colour if that is free. */
export function drawnColors({ colors }: Pick<Table, "colors">): Color[] {
  const seats = allSeats();
  const taken = Object.values(colors);
  const settled = seats.map((seat, place) => {
    const usual = at(COLORS, place);
    return colors[seat] ?? (taken.includes(usual) ? undefined : usual);
  });
  const free = COLORS.filter((color) => !settled.includes(color));
  return settled.map((color) => color ?? (free.shift() as Color));
}

/** A list of colours, A's first, as the table holds them. */
export function colorsBySeat(list: readonly Color[]): Table["colors"] {
  const seats = allSeats().slice(0, list.length);
  return Object.fromEntries(seats.map((seat, place) => [seat, list[place]]));
}

/** Gives a seat a colour. A seat that had it gets this one's old colour, if that was known. */
export function withColor(table: Table, seat: Seat, color: Color): Table {
  const old = table.colors[seat];
  const others = Object.entries(table.colors).flatMap(([other, had]) =>
    had !== color ? [[other, had]] : old ? [[other, old]] : [],
  );
  return { ...table, colors: { ...Object.fromEntries(others), [seat]: color } };
}

/** Every rule, the usual ones included. */
export function rulesOf({ rules }: Pick<Board, "rules">): Rules {
  const { usual, citiesAndKnights } = ruleChoices();
  return { ...(rules?.expansion ? citiesAndKnights : usual), ...rules };
}

export function withRules(table: Table, rules: Partial<Rules>): Table {
  return { ...table, rules: readBoard({ ...beginnersBoard(), rules }).board.rules };
}

export const PRESETS = ["usual", "duel"] as const;
export type Preset = (typeof PRESETS)[number];

/** One against one. */
export const DUEL_PLAYERS = 2;

/** The rules of a preset, in the base game or in an expansion. */
export function presetRules(preset: Preset, expansion: Rules["expansion"]): Rules {
  const rules = preset === "duel" ? { ...ruleChoices().duel, expansion } : { expansion };
  return rulesOf(withRules(FIRST_TABLE, rules));
}

export function presetOf(board: Board): Preset | undefined {
  const rules = rulesOf(board);
  const fits = (preset: Preset) =>
    JSON.stringify(presetRules(preset, rules.expansion)) === JSON.stringify(rules);
  if (fits("usual")) return "usual";
  return fits("duel") && board.players === DUEL_PLAYERS ? "duel" : undefined;
}

/** The points to win follow the game, unless the table has chosen its own. */
export function withExpansion(table: Table, expansion: Rules["expansion"]): Table {
  const { points, ...rules } = rulesOf(table);
  const isChosen = points !== presetRules("usual", rules.expansion).points;
  return withRules(table, { ...rules, expansion, ...(isChosen && { points }) });
}
