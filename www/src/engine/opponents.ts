// The other seats in practice.

import { survey } from "../../../js/engine.ts";
import { at } from "../state/board.ts";
import { type Game, withVillages } from "../state/game.ts";
import { nearTies } from "./grades.ts";
import { adviceFor, ranking } from "./insight.ts";

/** Long enough to see each village go down. */
const PAUSE_MS = 450;

/** The game after an opponent's pick among their best corners, if it is an opponent's turn in practice. */
export async function opponentsMove(game: Game, signal: AbortSignal): Promise<Game | null> {
  if (!game.practice) return null;
  const { next } = survey(game.board);
  if (!next || next === game.player) return null;
  const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  const advice = await adviceFor(game, next, signal);
  await pause;
  const good = [at(ranking(advice), 0), ...nearTies(advice)];
  const { corner } = at(good, Math.floor(Math.random() * good.length));
  return withVillages(game, [...game.board.villages, corner]);
}
