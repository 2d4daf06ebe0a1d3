// The user's answers to the daily puzzles, kept on the device.

import type { Grade } from "../../../js/engine.ts";
import { GRADES, recallObject } from "./record.ts";
import { remember } from "./storage.ts";

export interface DailyAnswer {
  /** The corner and its grade are null for a puzzle that was given up. */
  readonly corner: number | null;
  readonly grade: Grade | null;
  /** The code of the position that was asked about. Release fe3d52a did not store it. */
  readonly position?: string | undefined;
}

/** By date, as YYYY-MM-DD. */
export type DailyAnswers = Readonly<Partial<Record<string, DailyAnswer>>>;

const DAY_MS = 86_400_000;

/** By the device's own calendar, so that a new puzzle comes at the user's midnight. */
export function today(): string {
  const now = new Date();
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export function dayBefore(date: string, days: number): string {
  return dateAt(Date.parse(date) - days * DAY_MS);
}

/** Empty for a time that does not exist. */
function dateAt(time: number): string {
  return new Date(time).toJSON()?.slice(0, 10) ?? "";
}

export function dailyAnswers(): DailyAnswers {
  const days = Object.entries(recallObject("daily")).map(([date, kept]) => {
    const { corner, grade, position } = Object(kept);
    const known = GRADES.find((other) => other === grade) ?? null;
    return [date, { corner: Number.isInteger(corner) ? corner : null, grade: known, position }];
  });
  return Object.fromEntries(days);
}

/** A new release may pose another position on the same day. The day keeps its first grade. */
export function keepDailyAnswer(date: string, answer: DailyAnswer): void {
  const answers = dailyAnswers();
  const { grade } = answers[date] ?? answer;
  remember("daily", JSON.stringify({ ...answers, [date]: { ...answer, grade } }));
}

/** How many days in a row, ending on `date`, have had a guess. */
export function streakOn(answers: DailyAnswers, date: string): number {
  let days = 0;
  while (answers[dayBefore(date, days)]?.grade && days < Object.keys(answers).length) days += 1;
  return days;
}
