// A game as the fragment of a link. The engine reads `board`, `player` and `criterion`; the other
// keys are the page's own, and one that is damaged is passed over so that the position still opens.

import { boardCode, readBoard, readPartial, survey } from "../../../js/engine.ts";
import { layoutFor } from "./board.ts";
import { deduced, type Entry } from "./entry.ts";
import { COLORS, type Color, type Game, mySeat, newGame, SEATS, withBoard } from "./game.ts";

/** `more` adds keys of the caller's own. */
export function fragmentOf(game: Game, more: Record<string, string | null> = {}): string {
  const recolored = game.colors.some((color, seat) => color !== COLORS[seat]);
  const keys = {
    ...more,
    player: mySeat(game),
    criterion: game.criterion,
    colors: recolored && game.colors.join("."),
    spare: game.spare.join("."),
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

/** The keys in the fragment of a link. */
export function keysOf(link: string): URLSearchParams {
  return new URLSearchParams(link.trim().split("#")[1]);
}

/** Opens anything that the engine reads as a board. What it does not say stays as in `game`. */
export function opened(game: Game, input: string | Uint8Array): Game {
  const { board, player, criterion } = readBoard(input);
  const keys = keysOf(typeof input === "string" ? input : "");
  const practice = keys.get("practice");
  // A link says everything, also by what it leaves out.
  const rest = keys.has("board") ? newGame() : game;
  return {
    ...withBoard(rest, board),
    player: player ?? SEATS.find((seat) => seat === keys.get("seat")) ?? rest.player,
    criterion: criterion ?? rest.criterion,
    colors: readColors(keys.get("colors") ?? "") ?? rest.colors,
    spare: readSpare(board, keys.get("spare")),
    practice: !!player && (practice === "1" || practice === "any"),
    drawn: !!player && practice === "any",
    daily: /^\d{4}-\d\d-\d\d$/.exec(keys.get("daily") ?? "")?.[0] ?? null,
    entry: readEntry(keys.get("entry") ?? ""),
  };
}

function readColors(text: string): Color[] | null {
  const named = text.split(".").flatMap((word) => COLORS.filter((color) => color === word));
  return named.length > 0 ? [...new Set([...named, ...COLORS])].slice(0, SEATS.length) : null;
}

function readSpare(board: Game["board"], text: string | null): number[] {
  if (!text || survey(board).next) return [];
  const spare = text.split(".").map(Number);
  const players = layoutFor(board).maxPlayers;
  try {
    readBoard({ ...board, players, villages: [...board.villages, ...spare] });
    return spare;
  } catch {
    return [];
  }
}

/** Such as `new.hexes.w9-d-b-x-….a3-g1-…`: the purpose, the step, and the board half known. */
function writeEntry(entry: Entry): string {
  return [entry.fresh ? "new" : "fix", entry.step, deduced(entry).text].join(".");
}

function readEntry(text: string): Entry | null {
  const [purpose, step, ...board] = text.split(".");
  const known = readPartial(board.join("."));
  const fresh = purpose !== "fix";
  return known && { ...known, fresh, step: step === "harbors" ? step : "hexes", picked: null };
}
