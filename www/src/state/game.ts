// Everything that undo covers and a link holds. The table's settings are kept apart from the
// position, and the board that the engine is asked about is derived from both, so no change of
// position can lose a setting.

import { beginnersBoard, type Criterion, type Seat, survey } from "../../../js/engine.ts";
import { allSeats, at, type Board, layoutFor, type Placed, placedOn, withPlaced } from "./board.ts";
import { type Entry, finished } from "./entry.ts";
import { type Color, drawnColors, FIRST_TABLE, type Table } from "./table.ts";

/** What lies on the table. */
export interface Tabletop extends Pick<Board, "hexes" | "harbors"> {
  /** In the order of the draft. Those that do not fit since the number of players fell are spare. */
  readonly placed: readonly Placed[];
}

/** What the board is being used for. */
export type Mode = Advisor | Practice | Daily | { readonly kind: "puzzle" | "diagram" };

export interface Advisor {
  readonly kind: "advisor";
  /**
   * "sample" is the board that nobody chose. On a new board, "seating" asks who plays and "coloring"
   * then asks for the user's colour. The first village ends both questions.
   */
  readonly stage: "sample" | "seating" | "coloring" | "drafting";
}

export interface Practice {
  readonly kind: "practice";
  /** The table's seat, or else one that was drawn by lot. */
  readonly seat: Seat;
  /** The user's own game, which comes back afterwards. A reload forgets it. */
  readonly resume: Game | null;
}

/** The daily puzzle has its own number of players and the usual rules, whatever the table's are. */
export interface Daily {
  readonly kind: "daily";
  /** As YYYY-MM-DD. */
  readonly date: string;
  readonly players: number;
  /** Who asked for it: the user, a link with its date and position, or the page that embeds us. */
  readonly source: "user" | "link" | "host";
  /** The user's own game, which comes back afterwards. */
  readonly resume: Game | null;
}

export const DRAFTING: Advisor = { kind: "advisor", stage: "drafting" };
export const SEATING: Advisor = { kind: "advisor", stage: "seating" };

interface Parts {
  readonly table: Table;
  readonly position: Tabletop;
  readonly mode: Mode;
  /** The corner of the village that has just been built, while its roads are on offer. */
  readonly awaitingRoad: number | null;
  /** While set, the board in play waits behind the one being entered. */
  readonly entry: Entry | null;
}

/** It never changes: `with` makes another. */
export class Game implements Parts {
  readonly table: Table;
  readonly position: Tabletop;
  readonly mode: Mode;
  readonly awaitingRoad: number | null;
  readonly entry: Entry | null;
  #board: Board | undefined;

  constructor(parts: Parts) {
    this.table = parts.table;
    this.position = parts.position;
    this.mode = parts.mode;
    this.awaitingRoad = parts.awaitingRoad;
    this.entry = parts.entry;
  }

  with(change: Partial<Parts>): Game {
    const next = new Game({ ...this, ...change });
    const [before, after] = [playedBy(this), playedBy(next)];
    const same = before.players === after.players && before.rules === after.rules;
    // The same object, so that a view can tell by identity that the board has not changed.
    if (same && next.position === this.position) next.#board = this.board;
    return next;
  }

  /** The position with the players and the rules, as the engine takes it. */
  get board(): Board {
    this.#board ??= boardOf(this.position, playedBy(this));
    return this.#board;
  }

  /** What the advice goes by. Practice and the daily puzzle grade by the chance to win. */
  get criterion(): Criterion {
    return isExercise(this.mode) ? "best" : this.table.criterion;
  }
}

function playedBy({ table, mode }: Parts): Pick<Table, "players" | "rules"> {
  return mode.kind === "daily" ? { players: mode.players, rules: undefined } : table;
}

function boardOf(position: Tabletop, table: Pick<Table, "players" | "rules">): Board {
  const { hexes, harbors, placed } = position;
  const { maxPlayers } = layoutFor(position);
  const players = Math.min(table.players ?? maxPlayers, maxPlayers);
  const { rules } = table;
  const empty = { hexes, harbors, villages: [], players, ...(rules && { rules }) };
  return withPlaced(empty, placed.slice(0, survey(empty).order.length));
}

export function newGame(): Game {
  return new Game({
    table: FIRST_TABLE,
    position: positionOf(beginnersBoard()),
    mode: { kind: "advisor", stage: "sample" },
    awaitingRoad: null,
    entry: null,
  });
}

export function positionOf(board: Board): Tabletop {
  return { hexes: board.hexes, harbors: board.harbors, placed: placedOn(board) };
}

/** Whether it is the page's question to the user, and no game of the user's own. */
export function isExercise(mode: Mode): mode is Practice | Daily {
  return mode.kind === "practice" || mode.kind === "daily";
}

export function isAtStage({ mode }: Game, stage: Advisor["stage"]): boolean {
  return mode.kind === "advisor" && mode.stage === stage;
}

/** The game itself, or the one that waits behind an exercise. */
export function ownGame(game: Game): Game | null {
  return isExercise(game.mode) ? (game.mode.resume?.with({ table: game.table }) ?? null) : game;
}

export function seatsOf(game: Game): readonly Seat[] {
  return allSeats().slice(0, game.board.players);
}

/** The seat that is advised. Null for whoever places next, as in every puzzle. */
export function mySeat(game: Game): Seat | null {
  const { mode, table } = game;
  if (mode.kind === "practice") return mode.seat;
  if (mode.kind === "daily" || mode.kind === "puzzle") return null;
  return table.seat && seatsOf(game).includes(table.seat) ? table.seat : null;
}

export function colorOf({ table }: Game, seat: Seat): Color {
  return at(drawnColors(table), allSeats().indexOf(seat));
}

/**
 * The seat whose colour to ask for: the user's after they have chosen their seat, and once that is
 * known, the seat that has just built for the first time.
 */
export function seatToColor(game: Game): Seat | null {
  const { colors } = game.table;
  const me = mySeat(game);
  if (!me || game.mode.kind !== "advisor") return null;
  if (!colors[me]) return isAtStage(game, "coloring") ? me : null;
  const newcomer = seatsOf(game)[game.board.villages.length - 1];
  return newcomer && !colors[newcomer] ? newcomer : null;
}

/** Villages that no longer fit since the number of players fell. They return if it rises. */
export function spareOf({ position, board }: Game): readonly Placed[] {
  return position.placed.slice(board.villages.length);
}

export function withTable(game: Game, change: Partial<Table>): Game {
  const next = game.with({ table: { ...game.table, ...change } });
  const { mode } = next;
  if (mode.kind !== "practice" || seatsOf(next).includes(mode.seat)) return next;
  // Practice needs a seat that exists.
  return next.with({ mode: { ...mode, seat: at(seatsOf(next), next.board.players - 1) } });
}

export function withPlayers(game: Game, players: number): Game {
  return withTable(game, { players }).with({ awaitingRoad: null });
}

/** Another position at the same table. */
export function withPosition(game: Game, position: Tabletop, mode: Mode): Game {
  return game.with({ position, mode, awaitingRoad: null, entry: null });
}

/** A board that states its own number of players and its own rules. */
export function withBoard(game: Game, board: Board, mode: Mode = DRAFTING): Game {
  const { players, rules } = board;
  return withPosition(withTable(game, { players, rules }), positionOf(board), mode);
}

/** An empty board, for which the user is asked who plays. */
export function withIsland(game: Game, { hexes, harbors }: Omit<Tabletop, "placed">): Game {
  return withPosition(game, { hexes, harbors, placed: [] }, SEATING);
}

/** Ends the entry, if it is complete. A correction keeps the draft. */
export function withEntered(game: Game): Game {
  const island = game.entry && finished(game.entry);
  if (!island) return game;
  if (game.entry?.isNew) return withIsland(game, island);
  const mode = isAtStage(game, "sample") ? DRAFTING : game.mode;
  return game.with({ position: { ...game.position, ...island }, mode, entry: null });
}

/** Other villages on the same board. The spare ones are dropped. */
export function withDraft(game: Game, placed: readonly Placed[]): Game {
  const mode = isAtStage(game, "seating") || isAtStage(game, "coloring") ? DRAFTING : game.mode;
  return game.with({ position: { ...game.position, placed }, mode, awaitingRoad: null });
}

/** A village that stays on its corner keeps its road. */
export function withVillages(game: Game, villages: readonly number[]): Game {
  const before = placedOn(game.board);
  const kept = (corner: number) => before.find((village) => village.corner === corner);
  return withDraft(
    game,
    villages.map((corner) => kept(corner) ?? { corner, road: null }),
  );
}

/** The game after the next turn of the draft. */
export function withVillage(game: Game, corner: number, road: number | null = null): Game {
  return withDraft(game, [...placedOn(game.board), { corner, road }]);
}

/** The village keeps its turn. Its road cannot come along. */
export function withMoved(game: Game, from: number, to: number): Game {
  return withVillages(
    game,
    game.board.villages.map((corner) => (corner === from ? to : corner)),
  );
}

export function withRoad(game: Game, corner: number, road: number | null): Game {
  const placed = game.position.placed.map((other) =>
    other.corner === corner ? { corner, road } : other,
  );
  const awaitingRoad = game.awaitingRoad === corner ? null : game.awaitingRoad;
  return game.with({ position: { ...game.position, placed }, awaitingRoad });
}
