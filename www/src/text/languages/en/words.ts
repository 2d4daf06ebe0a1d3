// The words of the game, and the grammar that the other parts share.

export const plural = (count: number, word: string) => `${count} ${word}${count === 1 ? "" : "s"}`;

/** Such as "wood, brick and ore". */
export const listed = (words: readonly string[], type: Intl.ListFormatType = "conjunction") =>
  new Intl.ListFormat("en-GB", { type }).format(words);

export const pips = (count: number) => plural(count, "dot");

export default {
  terrain: {
    wood: "wood",
    brick: "brick",
    sheep: "sheep",
    wheat: "wheat",
    ore: "ore",
    desert: "desert",
  },

  /** The key for each terrain, in the order above, then for the 3:1 harbour. */
  keys: "wbsgoda",

  harbor: (resource: string | null) => (resource ? `${resource} harbour` : "3:1 harbour"),

  colon: ":",

  percent: (value: number | string) => `${value}%`,

  pips,

  corner: (corner: number) => `corner ${corner}`,
};
