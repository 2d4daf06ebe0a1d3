// Choosing and loading a language, and saying the engine's messages in it.

import languages from "built:languages";
import type { Problem } from "../../../js/engine.ts";
import en, { type Text } from "./languages/en.ts";
import { phraseProblem } from "./phrases.ts";

export type { Text };
export { languages };

/** Readers of the first are at home in the second. */
const NEXT_BEST: Record<string, string> = { sk: "cs" };

const loaded = new Map<string, Text>();
const loading = new Map<string, Promise<{ default: Text }>>();

/** The first of these tags that we have a language for, else the browser's, else English. */
export function chooseLanguage(...tags: (string | null | undefined)[]): string {
  return [...tags, ...navigator.languages].flatMap((tag) => closest(tag ?? "") ?? [])[0] ?? "en";
}

function closest(tag: string): string | undefined {
  const wanted = tag.trim().toLowerCase().replace("_", "-");
  const base = (whole: string) => whole.replace(/-.*/, "");
  const ours = Object.keys(languages);
  return (
    ours.find((our) => our.toLowerCase() === wanted) ??
    ours.find((our) => our === base(wanted)) ??
    ours.find((our) => base(our) === base(wanted)) ??
    ours.find((our) => our === NEXT_BEST[base(wanted)])
  );
}

/** A language's text, if it is here yet. */
export function textAtHand(language: string): Text | undefined {
  const known = languages[language];
  return known && !("load" in known) ? known : loaded.get(language);
}

export function textOf(language: string): Text {
  return textAtHand(language) ?? en;
}

/** Resolves once the language's text is here. Rejects with a problem if it cannot be had now. */
export async function loadLanguage(language: string): Promise<void> {
  const known = languages[language];
  if (!known || !("load" in known) || loaded.has(language)) return;
  const coming = loading.get(language) ?? known.load();
  loading.set(language, coming);
  try {
    loaded.set(language, (await coming).default);
  } catch (error) {
    const code = Object(error).code === "new-release" ? "new-release" : "no-language";
    throw Object.assign(new Error(String(error)), { code, details: { name: known.language } });
  } finally {
    loading.delete(language);
  }
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sayProblem(t: Text, problem: Problem): string {
  if (problem.code === "new-release") return t.share.newRelease;
  if (problem.code === "no-language") return t.share.noLanguage(String(problem.details.name));
  if (problem.code !== "bad-diagram") return capital(phraseProblem(t.problems, problem));
  const { cause, found, most } = problem.details;
  return capital(
    t.diagramFaults[cause as keyof Text["diagramFaults"]](String(found), Number(most)),
  );
}
