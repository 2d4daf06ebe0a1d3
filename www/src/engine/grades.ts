// How the corners of a list compare, and which of them are worth a player's attention.

import { type Advice, type Choice, type Grade, grade } from "../../../js/engine.ts";
import { ranking } from "./insight.ts";

const LEADERS = 3;
/** Chances of staying free: from this a corner is worth hoping for, and from this counting on. */
const HOPEFUL = 0.15;
const PROBABLE = 0.5;

/** A count is no chance to win, so a fixed criterion grades only what is level with its best. */
export function gradeIn(advice: Advice, { score, pips }: Choice): Grade | null {
  const [top] = ranking(advice);
  if (!top) return null;
  if (advice.criterion === "best") return grade(top.score - score);
  return top.score === score && top.pips === pips ? "best" : null;
}

/** Whether a pick with this grade is as good as the advised one, as far as anyone can tell. */
export function isTie(given: Grade | null): boolean {
  return given === "best" || given === "excellent";
}

/** The runners-up that are as good as the advised corner. */
export function nearTies(advice: Advice): Choice[] {
  return ranking(advice)
    .slice(1, LEADERS)
    .filter((choice) => isTie(gradeIn(advice, choice)));
}

export function outlook({ stillFree = 1 }: Choice): "unlikely" | "possible" | "probable" {
  return stillFree >= PROBABLE ? "probable" : stillFree >= HOPEFUL ? "possible" : "unlikely";
}

/** The best of a list that will probably be free when its turn comes. */
export function likeliest(list: readonly Choice[]): Choice | undefined {
  return list.find((choice) => outlook(choice) === "probable") ?? list[0];
}

/**
 * The corners to keep in mind, in the list's order and without the long shots: every hope, the
 * likeliest, and at least one to fall back on. On our turn these are simply the best three.
 */
export function shortlist(list: readonly Choice[]): Choice[] {
  const alive = list.filter((choice) => outlook(choice) !== "unlikely");
  const likely = alive.findIndex((choice) => outlook(choice) === "probable");
  return likely < 0 ? list.slice(0, LEADERS) : alive.slice(0, Math.max(LEADERS, likely + 2));
}
