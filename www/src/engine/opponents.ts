// The other seats in practice.

import { survey } from "../../../js/engine.ts";
import { type Game, withVillages } from "../state/game.ts";
import { think } from "./thinker.ts";

/** Long enough to see each village go down. */
const PAUSE_MS = 450;

/** The game after an opponent's pick among their best corners, if it is an opponent's turn in practice. */
export async function opponentsMove(game: Game, signal: AbortSignal): Promise<Game | null> {
  if (!game.practice) return null;
  const { next } = survey(game.board);
  if (!next || next === game.player) return null;
  const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  const seed = Math.floor(Math.random() * 2 ** 32);
  const pick = await think({ call: "opponentPick", args: [game.board, seed] }, signal);
  await pause;
  return pick && withVillages(game, [...game.board.villages, pick.corner]);
}
