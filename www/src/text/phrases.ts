// The shape of a language's table of reasons or problems.

/** The `details` of a reason or problem. Lists are only those that `docs/` gives as lists. */
// biome-ignore lint/suspicious/noExplicitAny: each code has details of its own shape
type Figures = Readonly<Record<string, any>>;

/** By code. `name` gives a corner as players say it. */
export type Phrases = Readonly<
  Record<string, (details: Figures, name: (corner: number) => string) => string>
>;
