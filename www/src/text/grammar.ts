// Plurals and lists that several languages share.

import type { Commodities } from "../../../js/engine.ts";

/** For a language whose nouns have one singular and one plural. */
export function grammarOf(language: string) {
  const rules = new Intl.PluralRules(language);
  /** Without `many`, the plural adds an s. */
  const form = (count: number, one: string, many = `${one}s`) =>
    rules.select(count) === "one" ? one : many;
  return {
    form,
    plural: (count: number, one: string, many?: string) => `${count} ${form(count, one, many)}`,
    listed: (words: readonly (string | number)[], type: Intl.ListFormatType = "conjunction") =>
      new Intl.ListFormat(language, { type }).format(words.map(String)),
  };
}

/** The commodities that a city brings at all, each with its count, in the order to list them. */
export function commoditiesIn(counts: Commodities) {
  const all = (["paper", "cloth", "coin"] as const).map((kind) => [kind, counts[kind]] as const);
  return all.filter(([, count]) => count > 0);
}
