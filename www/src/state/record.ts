// The user's picks in practice, kept on the device.

import type { Aspect, Grade } from "../../../js/engine.ts";
import { recall, remember } from "./storage.ts";

export const GRADES: readonly Grade[] = ["best", "excellent", "good", "doubtful", "mistake"];

/** A kind of mistake: what cost a village most, or its road. Only older records have "robber". */
export type Fault = Aspect | "road" | "robber";

const FAULTS: Record<Fault, true> = {
  production: true,
  mix: true,
  numbers: true,
  second: true,
  harbor: true,
  room: true,
  robber: true,
  "starting-cards": true,
  denies: true,
  road: true,
};

export interface Practised {
  /** The code of the board before the pick. */
  readonly position: string;
  readonly grade: Grade;
  readonly faults: readonly Fault[];
}

const MOST_PICKS = 200;
const FAULTS_SHOWN = 3;

/** What is kept under a name as JSON. Nothing, if it is missing or damaged. */
export function recallObject(name: "practice" | "daily"): Record<string, unknown> {
  try {
    return Object(JSON.parse(recall(name) ?? "{}"));
  } catch {
    return {};
  }
}

/** Oldest first. */
export function practised(): Practised[] {
  const { picks } = recallObject("practice");
  return (Array.isArray(picks) ? picks : []).filter(
    (pick) => GRADES.includes(pick?.grade) && Array.isArray(pick.faults),
  );
}

/** Only the first answer to a position counts, since the verdict gives the right one away. */
export function keepPractised(pick: Practised): void {
  const picks = practised();
  if (picks.some(({ position }) => position === pick.position)) return;
  keepRecord([...picks, pick]);
}

export function keepRecord(picks: readonly Practised[]): void {
  remember("practice", JSON.stringify({ picks: picks.slice(-MOST_PICKS) }));
}

/** With how often each was made, the commonest first. */
export function commonestFaults(picks: readonly Practised[]): [Fault, number][] {
  const made = picks.flatMap(({ faults }) => faults);
  return [...new Set(made)]
    .filter((fault) => Object.hasOwn(FAULTS, fault))
    .map((fault): [Fault, number] => [fault, made.filter((other) => other === fault).length])
    .sort((a, b) => b[1] - a[1])
    .slice(0, FAULTS_SHOWN);
}
