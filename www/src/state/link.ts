// A game as a link or a saved file. The engine reads `board`, `player` and `criterion`, and the other
// keys are the page's own. `open.ts` reads them back.

import { boardCode } from "../../../js/engine.ts";
import { allSeats } from "./board.ts";
import { deduced, type Entry } from "./entry.ts";
import { type Game, mySeat, spareOf } from "./game.ts";
import { writeChecking } from "./picture.ts";
import { COLORS, drawnColors } from "./table.ts";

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
  const chosen = player !== null || criterion !== "best" || !areUsualColors(colors);
  return `${JSON.stringify(chosen ? { ...board, player, criterion, colors } : board, null, 2)}\n`;
}

/** Whether these are the colours that the seats have when nobody chose any. */
export function areUsualColors(colors: readonly string[]): boolean {
  return colors.every((color, seat) => color === COLORS[seat]);
}

/** The keys in the fragment of a link, which may be wrapped or stand among other words. */
export function keysOf(link: string): URLSearchParams {
  const [, ...fragments] = link.replace(/\s/g, "").split("#");
  return new URLSearchParams(fragments.find((keys) => keys.includes("board=")) ?? fragments[0]);
}

/** Such as `new.hexes.w9-d-b-x-….a3-g1-…`: the purpose, the step, and the board half known. */
function writeEntry(entry: Entry): string {
  const { text } = deduced(entry);
  return [entry.isNew ? "new" : "fix", entry.step, text].join(".");
}
