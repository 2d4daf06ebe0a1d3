// The roads that were advised with villages which now stand.

import { survey } from "../../../js/engine.ts";
import { at, placedOn } from "../state/board.ts";
import { type Game, mySeat, withVillages } from "../state/game.ts";
import { adviceFor, ranking } from "./insight.ts";

/** By the corner of their village. */
export type AdvisedRoads = ReadonlyMap<number, number>;

/** For the user's villages that lack a road. With no seat chosen, for the one just built. */
export async function advisedRoads(game: Game, signal: AbortSignal): Promise<AdvisedRoads> {
  const { order } = survey(game.board);
  const me = mySeat(game);
  const roads = new Map<number, number>();
  for (const [turn, { corner, road }] of placedOn(game.board).entries()) {
    const seat = at(order, turn);
    if (road !== null || (me ? seat !== me : corner !== game.awaitingRoad)) continue;
    // Asked as it was before the village stood, so that the answer is remembered and the same.
    const before = withVillages(game, game.board.villages.slice(0, turn));
    const advice = await adviceFor(before, me, signal);
    const choice = ranking(advice).find((other) => other.corner === corner);
    if (choice) roads.set(corner, choice.road);
  }
  return roads;
}
