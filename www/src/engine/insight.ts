// What the page needs to know about a position before it can show it.

import { type Advice, type GradedPick, type Plan, type Seat, survey } from "../../../js/engine.ts";
import { type Game, mySeat, seatsOf, withTable } from "../state/game.ts";
import { firstPicks } from "../state/study.ts";
import type { Job } from "./job.ts";
import { think } from "./thinker.ts";

/** How a finished draft stands. Both lists are by seat, A first. */
export interface Outcome {
  readonly chances: readonly number[];
  readonly plans: readonly Plan[];
}

export interface Insight {
  readonly game: Game;
  readonly advice: Advice;
  /** Once the draft is over. */
  readonly outcome: Outcome | null;
  /** In practice, the picks that the user has just made, once they may see how good these were. */
  readonly verdicts: readonly GradedPick[];
}

/**
 * Asks for the advice for `seat`, or with null for whoever places next. In the advisor, the plan
 * and the second list of a seat that waits rest on the corner that it will probably get.
 */
export function adviceJob(
  { board, criterion, mode }: Game,
  seat: Seat | null,
): Job<"advise" | "adviseForLikeliest"> {
  const call = criterion === "best" && mode.kind === "advisor" ? "adviseForLikeliest" : "advise";
  // Without the seat where it places next anyway, so that a study finds the same answer again.
  const player = seat === survey(board).next ? undefined : (seat ?? undefined);
  return { call, args: [board, { player, criterion }] };
}

/** Asks for the grade of one pick. The later picks are left out, so that side lines share it. */
export function gradeJob(game: Game, turn: number): Job<"gradePick"> {
  return { call: "gradePick", args: [firstPicks(game, turn + 1).board, turn] };
}

/** Asks how taking `corner` compares with the advised corner. */
export function comparisonJob(game: Game, player: Seat, corner: number): Job<"whyNot"> {
  return { call: "whyNot", args: [game.board, { player, criterion: game.criterion }, corner] };
}

export async function insightOf(game: Game, signal: AbortSignal): Promise<Insight> {
  const advice = await think(adviceJob(game, mySeat(game)), signal);
  const outcome = advice.next ? null : await outcomeOf(game, signal);
  return { game, advice, outcome, verdicts: await verdictsOf(game, signal) };
}

/** What the package's `advise` gives for the same question, which is what a host is told. */
export async function publishedAdvice({ game, advice }: Insight, signal: AbortSignal) {
  const [best] = advice.options.first;
  if (!best || best.corner === advice.first) return advice;
  return think({ ...adviceJob(game, advice.player), call: "advise" }, signal);
}

async function outcomeOf(game: Game, signal: AbortSignal): Promise<Outcome> {
  const chances = await think({ call: "forecast", args: [game.board] }, signal);
  const byChance = withTable(game, { criterion: "best" });
  const asked = seatsOf(game).map((seat) => think(adviceJob(byChance, seat), signal));
  return { chances, plans: (await Promise.all(asked)).map(({ plan }) => plan) };
}

async function verdictsOf(game: Game, signal: AbortSignal): Promise<GradedPick[]> {
  const { order, next } = survey(game.board);
  // Who places twice in a row hears nothing in between, since it would give the second away.
  const due = game.mode.kind === "practice" && game.awaitingRoad === null && next !== mySeat(game);
  if (!due) return [];
  const played = order.slice(0, game.board.villages.length);
  const ownTurns = [...played.keys()].slice(played.findLastIndex((it) => it !== mySeat(game)) + 1);
  const reports = await Promise.all(ownTurns.map((turn) => think(gradeJob(game, turn), signal)));
  return reports.flatMap((report) => report?.pick ?? []);
}
