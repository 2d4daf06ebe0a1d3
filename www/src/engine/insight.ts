// All that the views show about a position, gathered from the engine.

import {
  type Advice,
  advise,
  type Choice,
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

/** A corner that the user chose without help, and the advice that they did not see. */
export interface Verdict {
  readonly corner: number;
  readonly advice: Advice;
}

export interface Insight {
  readonly game: Game;
  readonly advice: Advice;
  readonly seconds: readonly SecondChoice[];
  /** Once the draft is over. */
  readonly review: Review | null;
  /** In practice, for the user's latest pick. */
  readonly verdict: Verdict | null;
}

/** The ranking for the advised seat's next village. */
export function ranking({ placed, options }: Advice): readonly Choice[] {
  return placed === 0 ? options.first : options.second;
}

export async function study(game: Game, signal: AbortSignal): Promise<Insight> {
  const { villages } = game.board;
  const { order, next } = survey(game.board);
  const advice = await adviceFor(game, mySeat(game), signal);
  const after = (turns: number) =>
    adviceFor(withVillages(game, villages.slice(0, turns)), advice.player, signal);
  const ownTurn = order.slice(0, villages.length).lastIndexOf(advice.player);
  const ownCorner = villages[ownTurn];

  const earlier = advice.placed === 1 && !game.practice ? await after(ownTurn + 1) : advice;
  const judged = game.practice && ownCorner !== undefined;
  return {
    game,
    advice,
    seconds: strikeOut(earlier.second, advice.options.second),
    review: next ? null : await think({ call: "review", args: [game.board] }, signal),
    verdict: judged ? { corner: ownCorner, advice: await after(ownTurn) } : null,
  };
}

export async function adviceFor(game: Game, seat: Seat | null, signal: AbortSignal) {
  const { board, criterion } = game;
  const player = seat ?? undefined;
  if (criterion !== "best" && !game.practice) return advise(board, { player, criterion });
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
