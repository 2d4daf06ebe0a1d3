// Opening a link, a saved file or pasted words as a game. A key of the page's own that is damaged is
// passed over, so that the position still opens.

import {
  boardCode,
  type Problem,
  readBoard,
  readPartial,
  readPosition,
  type Seat,
  statesRules,
  survey,
} from "../../../js/engine.ts";
import { allSeats, type Board, layoutFor, type Placed, placedOn, withPlaced } from "./board.ts";
import type { Entry } from "./entry.ts";
import {
  DRAFTING,
  type Game,
  isAtStage,
  type Mode,
  newGame,
  ownGame,
  positionOf,
  SEATING,
  withPosition,
} from "./game.ts";
import { areUsualColors, keysOf } from "./link.ts";
import { readChecking } from "./picture.ts";
import { COLORS, colorsBySeat, FIRST_TABLE, type Table } from "./table.ts";

export interface Opened {
  readonly game: Game;
  /** Those that the advice will not repeat. */
  readonly warnings: readonly Problem[];
}

/**
 * Opens anything that the engine reads as a board, or throws the engine's error. The settings that
 * the input does not state stay as they are in `game`.
 */
export function readGame(game: Game, input: string | Uint8Array): Opened {
  const read = readPosition(input, {}, game.table.players ?? undefined);
  const { board, player } = read;
  // Our own keys are ASCII, and so read the same in any encoding once UTF-16's zeros are gone.
  const text = typeof input === "string" ? input : new TextDecoder().decode(input.filter(Boolean));
  const keys = keysOf(text);
  const savedColors = /\bcolors\W+\[([^\]]*)/i.exec(text)?.[1];
  // A link or a file of ours states every setting, also by what it leaves out.
  const isOurs = keys.has("board") || !!savedColors || isSavedFile(text, board);
  const before = isOurs ? FIRST_TABLE : game.table;

  const mode = readMode(game, keys, board, player) ?? stageFor(game, board, isOurs || !!player);
  const chosenSeat = keys.get("practice") === "any" ? null : player;
  const seated = Math.min(before.players ?? Infinity, layoutFor(board).maxPlayers);
  const merged: Table = {
    // A board that seats fewer than the table has does not send anybody home.
    players: isOurs || board.players !== seated ? board.players : before.players,
    rules: statesRules(input) ? board.rules : before.rules,
    seat: chosenSeat ?? allSeats().find((seat) => seat === keys.get("seat")) ?? before.seat,
    criterion: read.criterion ?? before.criterion,
    colors: readColors(keys.get("colors") ?? savedColors ?? "", keys.get("known")) ?? before.colors,
  };
  const position = {
    ...positionOf(board),
    placed: [...placedOn(board), ...readSpare(board, keys)],
  };
  const table = mode.kind === "daily" ? game.table : merged;
  const entry = readEntry(keys, board);
  const repeated = readBoard(board).warnings.map(({ code }) => code);
  return {
    game: withPosition(game, position, mode).with({ table, entry }),
    warnings: read.warnings.filter(({ code }) => !repeated.includes(code)),
  };
}

/** Whether it is the clean form of a board, as Save JSON writes it when nothing else was chosen. */
function isSavedFile(text: string, board: Board): boolean {
  try {
    const saved = JSON.parse(text.slice(text.indexOf("{")));
    const isClean = JSON.stringify(saved.hexes) === JSON.stringify(board.hexes);
    return isClean && Object.keys(board).every((key) => key in saved);
  } catch {
    return false;
  }
}

/** The exercise that a link is to, if any. */
function readMode(game: Game, keys: URLSearchParams, board: Board, seat: Seat | null): Mode | null {
  const resume = ownGame(game);
  const date = /^\d{4}-\d\d-\d\d$/.exec(keys.get("daily") ?? "")?.[0];
  if (date && !board.rules && survey(board).next) {
    return { kind: "daily", date, players: board.players, source: "link", resume };
  }
  const isPractice = ["1", "any"].includes(keys.get("practice") ?? "");
  return seat && isPractice ? { kind: "practice", seat, resume: null } : null;
}

/** `isSeated` is whether the input says who plays. */
function stageFor(game: Game, board: Board, isSeated: boolean): Mode {
  if (!isSeated && board.villages.length === 0) return SEATING;
  const isSample = isAtStage(game, "sample") && boardCode(board) === boardCode(newGame().board);
  return isSample ? game.mode : DRAFTING;
}

/** `known` has the letters of the seats whose colour the user gave. Without it, that is all. */
function readColors(text: string, known: string | null): Table["colors"] | null {
  const named = text.split(/\W+/).flatMap((word) => COLORS.filter((color) => color === word));
  if (named.length === 0) return null;
  const all = [...new Set([...named, ...COLORS])].slice(0, allSeats().length);
  // A saved file lists the usual colours even if nobody chose them.
  if (known === null && areUsualColors(all) && text.includes(",")) return {};
  const seats = Object.entries(colorsBySeat(all));
  return Object.fromEntries(seats.filter(([seat]) => known?.includes(seat) ?? true));
}

/** Villages and roads that the largest table could have built after those on the board. */
function readSpare(board: Board, keys: URLSearchParams): Placed[] {
  if (!keys.get("spare") || survey(board).next) return [];
  const list = (key: string) => keys.get(key)?.split(".") ?? [];
  const villages = list("spare").map(Number);
  const given = list("spareRoads").map((road) => (road === "x" ? null : Number(road)));
  const largest = { ...board, players: layoutFor(board).maxPlayers };
  for (const roads of [given, []]) {
    const spare = placedOn({ villages, roads });
    try {
      readBoard(withPlaced(largest, [...placedOn(board), ...spare]));
      return spare;
    } catch {
      // Damaged roads must not cost the villages.
    }
  }
  return [];
}

function readEntry(keys: URLSearchParams, board: Board): Entry | null {
  const [purpose, step, ...rest] = keys.get("entry")?.split(".") ?? [];
  const known = readPartial(rest.join("."));
  if (!known) return null;
  const isNew = purpose !== "fix" || known.tiles.length !== board.hexes.length;
  const picture = readChecking(keys.get("picture") ?? "", known);
  return {
    ...known,
    isNew,
    step: step === "harbors" ? step : "hexes",
    picked: null,
    ...(picture && { picture }),
  };
}
