// The ranked lists of an advice, and what the core says about how to show them.

import {
  type Advice,
  type Choice,
  type Grade,
  type GradedPick,
  grade,
  type Outlook,
  type Shortlist,
  shortlist as shortlistIn,
  survey,
} from "../../../js/engine.ts";
import { at, type Board } from "../state/board.ts";

type List = readonly Choice[];

const shortlists = new WeakMap<List, Shortlist>();

/** The list for the advised seat's next village. */
export function ranking({ placed, options }: Advice): List {
  return placed === 0 ? options.first : options.second;
}

/** Whether the list is for the village that is placed right now. */
export function isNow(advice: Advice, list: List): boolean {
  return advice.waitingFor === 0 && list === ranking(advice);
}

/** Whether the list is for a city, as the second one is in Cities & Knights. */
export function placesCity(board: Board, advice: Advice, list: List): boolean {
  const { order, cities } = survey(board);
  return list === advice.options.second && at(cities, order.lastIndexOf(advice.player));
}

function shortlistOf({ criterion }: Advice, list: List): Shortlist {
  const known = shortlists.get(list) ?? shortlistIn(list, criterion);
  shortlists.set(list, known);
  return known;
}

/** The grade of a corner of `ranking(advice)`. A fixed criterion grades only a tie with its best. */
export function gradeIn(advice: Advice, choice: Choice): Grade | null {
  const list = ranking(advice);
  return shortlistOf(advice, list).grades[list.indexOf(choice)] ?? null;
}

export function pickGrade({ score, bestScore }: GradedPick): Grade {
  return grade(bestScore - score);
}

/** Null where the road is not known. */
export function roadGrade({ roadLoss }: GradedPick): Grade | null {
  return roadLoss === null ? null : grade(roadLoss);
}

/** Whether a grade is one of the two that find no fault. */
export function isTie(given: Grade | null): boolean {
  return given === "best" || given === "excellent";
}

/** The runners-up that are as good as the advised corner. */
export function nearTies(advice: Advice): Choice[] {
  const list = ranking(advice);
  return shortlistOf(advice, list).nearTies.map((index) => at(list, index));
}

/** Whether a corner will still be free when its turn comes. */
export function outlook(advice: Advice, list: List, choice: Choice): Outlook {
  return at(shortlistOf(advice, list).outlooks, list.indexOf(choice));
}

/** The corner to lead with: the best that will probably be free, which on our turn is the best. */
export function leadOf(advice: Advice, list: List): Choice | undefined {
  return list[shortlistOf(advice, list).likeliest];
}

/** The corners of a list to keep in mind, in its order. On our turn these are the best three. */
export function shortlist(advice: Advice, list: List): Choice[] {
  return shortlistOf(advice, list).kept.map((index) => at(list, index));
}
