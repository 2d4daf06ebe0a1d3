// A game as a link or a file. The engine reads `board`, `player` and `criterion`; the other
// keys are the page's own, and one that is damaged is passed over so that the position still opens.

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
import { deduced, type Entry } from "./entry.ts";
import {
  DRAFTING,
  type Game,
  isAtStage,
  type Mode,
  mySeat,
  newGame,
  ownGame,
  positionOf,
  SEATING,
  spareOf,
  withPosition,
} from "./game.ts";
import { readChecking, writeChecking } from "./picture.ts";
import { COLORS, colorsBySeat, drawnColors, FIRST_TABLE, type Table } from "./table.ts";

/** The link to the puzzle of whatever day it is opened on. */
const DAILY_FRAGMENT = "#daily";

export function isDailyLink(input: string | Uint8Array): boolean {
  return typeof input === "string" && input.trim().endsWith(DAILY_FRAGMENT);
}

export function fragmentOf(game: Game): string {
  const { table, mode } = game;
  if (mode.kind === "daily" && mode.source !== "link") return DAILY_FRAGMENT;
  const player = mySeat(game);
  const spare = spareOf(game);
  const known = allSeats().filter((seat) => table.colors[seat]);
  const keys = {
    player,
    criterion: mode.kind === "daily" ? game.criterion : table.criterion,
    colors: known.length > 0 && drawnColors(table).join("."),
    known: known.length < allSeats().length && known.join(""),
    spare: spare.map(({ corner }) => corner).join("."),
    spareRoads:
      spare.some(({ road }) => road !== null) && spare.map(({ road }) => road ?? "x").join("."),
    // The engine refuses a `player` that the table is too small for.
    seat: mode.kind !== "daily" && table.seat !== player && table.seat,
    practice: mode.kind === "practice" && (mode.seat === table.seat ? "1" : "any"),
    daily: mode.kind === "daily" && mode.date,
    entry: game.entry && writeEntry(game.entry),
    picture: game.entry?.picture?.stage === "checking" && writeChecking(game.entry.picture),
    // Last, so that a link which is cut off never reads as a whole one.
    board: boardCode(game.board),
  };
  const pairs = Object.entries(keys).filter(([, value]) => value);
  return `#${pairs.map((pair) => pair.join("=")).join("&")}`;
}

/** The board, and the rest of what a link holds about the table if any of that was chosen. */
export function jsonOf(game: Game): string {
  const { board, criterion } = game;
  const player = mySeat(game);
  const colors = drawnColors(game.table);
  const chosen = player !== null || criterion !== "best" || !areUsual(colors);
  return `${JSON.stringify(chosen ? { ...board, player, criterion, colors } : board, null, 2)}\n`;
}

function areUsual(colors: readonly string[]): boolean {
  return colors.every((color, seat) => color === COLORS[seat]);
}

/** The keys in the fragment of a link, which may be wrapped or stand among other words. */
export function keysOf(link: string): URLSearchParams {
  const [, ...fragments] = link.replace(/\s/g, "").split("#");
  return new URLSearchParams(fragments.find((keys) => keys.includes("board=")) ?? fragments[0]);
}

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
  const stated: Table = {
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
  const table = mode.kind === "daily" ? game.table : stated;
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
  if (known === null && areUsual(all) && text.includes(",")) return {};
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

/** Such as `new.hexes.w9-d-b-x-….a3-g1-…`: the purpose, the step, and the board half known. */
function writeEntry(entry: Entry): string {
  const { text } = deduced(entry);
  return [entry.isNew ? "new" : "fix", entry.step, text].join(".");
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
