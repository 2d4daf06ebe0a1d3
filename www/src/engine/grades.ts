// How a difference in score is put to a player.

import { type Advice, type Choice, grade } from "../../../js/engine.ts";
import { ranking } from "./insight.ts";

const MOST_TIES = 3;

/** The few corners that are as good as the advised one, as far as anyone can tell. */
export function nearTies(advice: Advice): Choice[] {
  const [top, ...others] = ranking(advice);
  const ties = ({ score, pips }: Choice) =>
    advice.criterion === "best"
      ? top && ["best", "excellent"].includes(grade(top.score - score))
      : top?.score === score && top.pips === pips;
  return others.filter(ties).slice(0, MOST_TIES);
}
