// A game as a link or a file. The engine reads `board`, `player` and `criterion`; the other
// keys are the page's own, and one that is damaged is passed over so that the position still opens.

import {
  boardCode,
  type Problem,
  readBoard,
  readPartial,
  readPosition,
  survey,
} from "../../../js/engine.ts";
import { layoutFor } from "./board.ts";
import { deduced, type Entry } from "./entry.ts";
import { allSeats, COLORS, type Color, type Game, mySeat, newGame, withBoard } from "./game.ts";
import { certain } from "./picture.ts";
import { placedOn, withPlaced } from "./roads.ts";

/** `more` adds keys of the caller's own. */
export function fragmentOf(game: Game, more: Record<string, string | null> = {}): string {
  const keys = {
    ...more,
    player: mySeat(game),
    criterion: game.criterion,
    colors: isRecolored(game) && game.colors.join("."),
    spare: game.spare.join("."),
    spareRoads:
      game.spareRoads.some((road) => road !== null) &&
      game.spareRoads.map((road) => road ?? "x").join("."),
    // The engine refuses a `player` that the table is too small for.
    seat: !mySeat(game) && game.player,
    practice: game.practice && (game.drawn ? "any" : "1"),
    daily: game.daily,
    entry: game.entry && writeEntry(game.entry),
    // Last, so that a link which is cut off never reads as a whole one.
    board: boardCode(game.board),
  };
  const pairs = Object.entries(keys).filter(([, value]) => value);
  return `#${pairs.map((pair) => pair.join("=")).join("&")}`;
}

/** The board, and the rest of what a link holds about the table if any of that was chosen. */
export function jsonOf(game: Game): string {
  const { board, criterion, colors } = game;
  const player = mySeat(game);
  const chosen = player !== null || criterion !== "best" || isRecolored(game);
  return `${JSON.stringify(chosen ? { ...board, player, criterion, colors } : board, null, 2)}\n`;
}

function isRecolored(game: Game): boolean {
  return game.colors.some((color, seat) => color !== COLORS[seat]);
}

/** The keys in the fragment of a link, which may be wrapped or stand among other words. */
export function keysOf(link: string): URLSearchParams {
  const [, ...fragments] = link.replace(/\s/g, "").split("#");
  return new URLSearchParams(fragments.find((keys) => keys.includes("board=")) ?? fragments[0]);
}

/** Opens anything that the engine reads as a board. What it does not say stays as in `game`. */
export function opened(game: Game, input: string | Uint8Array): Game {
  return reading(game, input).game;
}

/** Like `opened`, with the warnings that the advice will not repeat. */
export function reading(
  game: Game,
  input: string | Uint8Array,
): { game: Game; warnings: Problem[] } {
  const { board, player, criterion, warnings } = readPosition(input, {}, game.board.players);
  const repeated = readBoard(board).warnings.map(({ code }) => code);
  // Our own keys are ASCII, and so read the same in any encoding once UTF-16's zeros are gone.
  const text = typeof input === "string" ? input : new TextDecoder().decode(input.filter(Boolean));
  const keys = keysOf(text);
  const saved = /\bcolors\W+\[([^\]]*)/i.exec(text)?.[1];
  const practice = keys.get("practice");
  // A link or a file of ours says everything, also by what it leaves out.
  const whole = keys.has("board") || !!saved;
  const rest = whole ? newGame() : game;
  const next: Game = {
    ...withBoard(rest, board),
    seating: !whole && !player && board.villages.length === 0,
    player: player ?? allSeats().find((seat) => seat === keys.get("seat")) ?? rest.player,
    criterion: criterion ?? rest.criterion,
    colors: readColors(keys.get("colors") ?? saved ?? "") ?? rest.colors,
    ...readSpare(board, keys),
    practice: !!player && (practice === "1" || practice === "any"),
    drawn: !!player && practice === "any",
    daily: /^\d{4}-\d\d-\d\d$/.exec(keys.get("daily") ?? "")?.[0] ?? null,
    entry: readEntry(keys.get("entry") ?? ""),
  };
  return { game: next, warnings: warnings.filter(({ code }) => !repeated.includes(code)) };
}

function readColors(text: string): Color[] | null {
  const named = text.split(/\W+/).flatMap((word) => COLORS.filter((color) => color === word));
  return named.length > 0 ? [...new Set([...named, ...COLORS])].slice(0, allSeats().length) : null;
}

/** Villages and roads that the largest table could have built after those on the board. */
function readSpare(board: Game["board"], keys: URLSearchParams): Partial<Game> {
  if (!keys.get("spare") || survey(board).next) return {};
  const list = (key: string) => keys.get(key)?.split(".") ?? [];
  const spare = list("spare").map(Number);
  const given = list("spareRoads").map((road) => (road === "x" ? null : Number(road)));
  const largest = { ...board, players: layoutFor(board).maxPlayers };
  for (const roads of [given, []]) {
    const placed = placedOn({ villages: spare, roads });
    try {
      readBoard(withPlaced(largest, [...placedOn(board), ...placed]));
      return { spare, spareRoads: placed.map(({ road }) => road) };
    } catch {
      // Damaged roads must not cost the villages.
    }
  }
  return {};
}

/** Such as `new.hexes.w9-d-b-x-….a3-g1-…`: the purpose, the step, and the board half known. */
function writeEntry(entry: Entry): string {
  const { text } = deduced(certain(entry, entry.picture));
  return [entry.fresh ? "new" : "fix", entry.step, text].join(".");
}

function readEntry(text: string): Entry | null {
  const [purpose, step, ...board] = text.split(".");
  const known = readPartial(board.join("."));
  const fresh = purpose !== "fix";
  return known && { ...known, fresh, step: step === "harbors" ? step : "hexes", picked: null };
}
