// Plurals and lists, for the languages whose nouns have one singular and one plural.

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
