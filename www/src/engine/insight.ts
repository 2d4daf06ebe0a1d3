// All that the views show about a position, gathered from the engine.

import {
  type Advice,
  type GradedPick,
  type Review,
  type Seat,
  survey,
} from "../../../js/engine.ts";
import { type Game, mySeat, withVillages } from "../state/game.ts";
import type { Job } from "./job.ts";
import { think } from "./thinker.ts";

export interface Insight {
  readonly game: Game;
  readonly advice: Advice;
  /** Once the draft is over. */
  readonly review: Review | null;
  /** In practice, the picks that the user has just made, once they may see how good these were. */
  readonly verdicts: readonly GradedPick[];
}

/** The game as it stood before the village on `corner`. */
export function before(game: Game, corner: number): Game {
  const { villages } = game.board;
  return withVillages(game, villages.slice(0, villages.indexOf(corner)));
}

/** Asks for the advice for `seat`, or with null for whoever places next. */
export function adviceJob(game: Game, seat: Seat | null = mySeat(game)): Job<"advise"> {
  const { board, criterion } = game;
  return { call: "advise", args: [board, { player: seat ?? undefined, criterion }] };
}

export async function insightOf(game: Game, signal: AbortSignal): Promise<Insight> {
  const { board } = game;
  const { order, next } = survey(board);
  const advice = await think(adviceJob(game), signal);
  const played = order.slice(0, board.villages.length);

  // Who places twice in a row hears nothing in between, since it would give the second away.
  const due = game.mode.kind === "practice" && game.awaitingRoad === null && next !== mySeat(game);
  const ownRun = due ? played.findLastIndex((seat) => seat !== mySeat(game)) + 1 : played.length;
  const graded = !next || ownRun < played.length;
  const review = graded ? await think({ call: "review", args: [board] }, signal) : null;
  return {
    game,
    advice,
    review: next ? null : review,
    verdicts: review?.picks.slice(ownRun) ?? [],
  };
}
