// How a difference in score is put to a player.

import type { Advice, Choice } from "../../../js/engine.ts";
import { ranking } from "./insight.ts";

export type Grade = "best" | "excellent" | "good" | "doubtful" | "mistake";

/** Win chances closer than this are within the estimate's own error. */
const NEAR_TIE = 0.01;
const MOST_TIES = 3;

/** The few corners that are as good as the advised one, as far as anyone can tell. */
export function nearTies(advice: Advice): Choice[] {
  const [top, ...others] = ranking(advice);
  const ties = ({ score, pips }: Choice) =>
    advice.criterion === "best"
      ? top && top.score - score < NEAR_TIE
      : top?.score === score && top.pips === pips;
  return others.filter(ties).slice(0, MOST_TIES);
}

/** `loss` is the win chance given up against the advised corner. */
export function gradeOf(rank: number, loss: number): Grade {
  if (rank === 1) return "best";
  if (loss < NEAR_TIE) return "excellent";
  if (loss < 0.03) return "good";
  return loss < 0.06 ? "doubtful" : "mistake";
}
