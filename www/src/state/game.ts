// Everything that undo covers and a link holds, as plain data, with its changes.

import {
  beginnersBoard,
  boardCode,
  type Criterion,
  type Seat,
  survey,
} from "../../../js/engine.ts";
import { at, type Board, type Layout, layoutFor, layoutOf, type Size } from "./board.ts";
import { type Entry, finished } from "./entry.ts";
import { type Placed, placedOn, withPlaced } from "./roads.ts";

export type Color = (typeof COLORS)[number];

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

export interface Game {
  readonly board: Board;
  /** Villages that no longer fit since the number of players fell. They return if it rises. */
  readonly spare: readonly number[];
  /** Their roads, as in a board. */
  readonly spareRoads: readonly (number | null)[];
  /** Null to advise whoever places next. */
  readonly player: Seat | null;
  readonly criterion: Criterion;
  /** Each seat's colour, A first. */
  readonly colors: readonly Color[];
  readonly practice: boolean;
  /** Whether the seat for practice was drawn by lot. */
  readonly drawn: boolean;
  /** The date of the daily puzzle, while it is on the board. */
  readonly daily: string | null;
  /** The corner of the village whose roads are on offer. */
  readonly offering: number | null;
  /** Whether the board is the one that the page opens with, and nobody chose it. */
  readonly sample: boolean;
  /** Whether the user has yet to say who plays on a new board. */
  readonly seating: boolean;
  /** While set, the board in play waits behind the one being entered. */
  readonly entry: Entry | null;
}

export function newGame(): Game {
  return {
    board: beginnersBoard(),
    spare: [],
    spareRoads: [],
    player: null,
    criterion: "best",
    colors: COLORS.slice(0, allSeats().length),
    practice: false,
    drawn: false,
    daily: null,
    offering: null,
    sample: true,
    seating: false,
    entry: null,
  };
}

/** Those of the largest table. */
export function allSeats(): readonly Seat[] {
  return layoutOf(Math.max(...layoutFor(beginnersBoard()).sizes) as Size).seats;
}

export function seatsOf(game: Game): readonly Seat[] {
  return layoutFor(game.board).seats.slice(0, game.board.players);
}

/** How many can play on a board. */
export function playerCounts({ minPlayers, seats }: Layout): number[] {
  return seats.map((_, index) => index + 1).slice(minPlayers - 1);
}

/** The chosen seat, unless the table is too small for it just now. */
export function mySeat(game: Game): Seat | null {
  return game.player && seatsOf(game).includes(game.player) ? game.player : null;
}

export function colorOf(game: Game, seat: Seat): Color {
  return at(game.colors, layoutFor(game.board).seats.indexOf(seat));
}

/** Another position, for the same person at the same table. */
export function withBoard(game: Game, board: Board): Game {
  const { player, criterion, colors } = game;
  const first = newGame();
  const sample = game.sample && boardCode(board) === boardCode(first.board);
  return { ...first, board, player, criterion, colors, sample };
}

/** An empty board for as many of the present players as it seats. */
export function withIsland(game: Game, island: Pick<Board, "hexes" | "harbors">): Game {
  const { maxPlayers } = layoutFor(island);
  const grown = island.hexes.length > game.board.hexes.length;
  const players = grown ? maxPlayers : Math.min(game.board.players, maxPlayers);
  const board = withPlaced(
    { ...game.board, hexes: island.hexes, harbors: island.harbors, players },
    [],
  );
  return { ...withBoard(game, board), sample: false, seating: true };
}

/** Ends the entry, if it is complete. A correction keeps the draft. */
export function withEntered(game: Game): Game {
  const island = game.entry && finished(game.entry);
  if (!island) return game;
  if (game.entry?.fresh) return withIsland(game, island);
  return { ...game, board: { ...game.board, ...island }, entry: null, daily: null, sample: false };
}

function withDraft(game: Game, placed: readonly Placed[]): Game {
  const board = withPlaced(game.board, placed);
  return { ...game, board, spare: [], spareRoads: [], daily: null, offering: null, seating: false };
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
  const placed = placedOn(game.board).map((other) =>
    other.corner === corner ? { corner, road } : other,
  );
  const offering = game.offering === corner ? null : game.offering;
  return { ...game, board: withPlaced(game.board, placed), offering };
}

export function withPlayers(game: Game, players: number): Game {
  const all = [
    ...placedOn(game.board),
    ...placedOn({ villages: game.spare, roads: game.spareRoads }),
  ];
  const empty = withPlaced({ ...game.board, players }, []);
  const turns = survey(empty).order.length;
  const next = {
    ...game,
    board: withPlaced(empty, all.slice(0, turns)),
    spare: all.slice(turns).map(({ corner }) => corner),
    spareRoads: all.slice(turns).map(({ road }) => road),
    daily: null,
    offering: null,
  };
  // Practice needs a seat.
  return next.practice && !mySeat(next)
    ? { ...next, player: at(seatsOf(next), players - 1) }
    : next;
}

/** Gives a seat a colour. A seat that had it gets this one's old colour. */
export function withColor(game: Game, seat: Seat, color: Color): Game {
  const old = colorOf(game, seat);
  const swapped = game.colors.map((other) => (other === color ? old : other));
  return { ...game, colors: swapped.with(layoutFor(game.board).seats.indexOf(seat), color) };
}
