// All that the views show about a position, gathered from the engine.

import {
  type Advice,
  advise,
  type Choice,
  type GradedPick,
  type Review,
  type Seat,
  survey,
} from "../../../js/engine.ts";
import { type Game, mySeat, withVillages } from "../state/game.ts";
import { think } from "./thinker.ts";

/** A line of the second-village list: a free corner, or one that has gone since our first. */
export interface SecondChoice {
  readonly corner: number;
  readonly option: Choice | null;
}

export interface Insight {
  readonly game: Game;
  readonly advice: Advice;
  readonly seconds: readonly SecondChoice[];
  /** Once the draft is over. */
  readonly review: Review | null;
  /** In practice, the picks that the user has just made, once they may see how good these were. */
  readonly verdicts: readonly GradedPick[];
}

/** The ranking for the advised seat's next village. */
export function ranking({ placed, options }: Advice): readonly Choice[] {
  return placed === 0 ? options.first : options.second;
}

/** The game as it stood before the village on `corner`. */
export function before(game: Game, corner: number): Game {
  const { villages } = game.board;
  return withVillages(game, villages.slice(0, villages.indexOf(corner)));
}

export async function study(game: Game, signal: AbortSignal): Promise<Insight> {
  const { board } = game;
  const { order, next } = survey(board);
  const advice = await adviceFor(game, mySeat(game), signal);
  const played = order.slice(0, board.villages.length);
  const ownFirst = withVillages(game, board.villages.slice(0, played.indexOf(advice.player) + 1));
  const earlier =
    advice.placed === 1 && game.mode.kind !== "practice"
      ? await adviceFor(ownFirst, advice.player, signal)
      : advice;

  // Who places twice in a row hears nothing in between, since it would give the second away.
  const due = game.mode.kind === "practice" && game.awaitingRoad === null && next !== mySeat(game);
  const ownRun = due ? played.findLastIndex((seat) => seat !== mySeat(game)) + 1 : played.length;
  const graded = !next || ownRun < played.length;
  const review = graded ? await think({ call: "review", args: [board] }, signal) : null;
  return {
    game,
    advice,
    seconds: strikeOut(earlier.second, advice.options.second),
    review: next ? null : review,
    verdicts: review?.picks.slice(ownRun) ?? [],
  };
}

export async function adviceFor(game: Game, seat: Seat | null, signal: AbortSignal) {
  const { board, criterion } = game;
  const player = seat ?? undefined;
  if (criterion !== "best") return advise(board, { player, criterion });
  return think({ call: "advise", args: [board, { player }] }, signal);
}

/**
 * Corners that have gone keep their lines in the `earlier` list. The other lines take the free
 * corners in their present order, so the first that is not struck out is always the one advised.
 */
function strikeOut(earlier: readonly number[], free: readonly Choice[]): SecondChoice[] {
  const waiting = [...free];
  return earlier.map((corner) => {
    const option = free.some((other) => other.corner === corner) ? waiting.shift() : null;
    return { corner: option?.corner ?? corner, option: option ?? null };
  });
}
