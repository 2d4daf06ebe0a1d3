// Choosing a language, and saying the engine's messages in it.

import languages from "built:languages";
import type { Problem, Reason } from "../../../js/engine.ts";
import en, { type Text } from "./languages/en.ts";

export type { Text };
export { languages };

/** The first of these tags that we have a language for, else the browser's, else English. */
export function chooseLanguage(...tags: (string | null | undefined)[]): string {
  const wanted = [...tags, ...navigator.languages].map((tag) => tag?.toLowerCase().split("-")[0]);
  return wanted.find((tag) => tag && Object.hasOwn(languages, tag)) ?? "en";
}

export function textOf(language: string): Text {
  return languages[language] ?? en;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sayReason(t: Text, reason: Reason, name: (corner: number) => string): string {
  return capital(t.reasons[reason.code]?.(reason.details, name) ?? t.reword(reason.text));
}

export function sayProblem(t: Text, { code, message, details }: Problem): string {
  return capital(t.problems[code]?.(details, String) ?? message);
}

/** The problem with its place, for one that the user has to find in what they wrote. */
export function placeProblem(t: Text, problem: Problem): string {
  return `${sayProblem(t, problem)}${problem.path ? ` (${problem.path})` : ""}`;
}
