// The words of the game, and the grammar that the other parts share.

import type en from "../en/words.ts";

/** The forms are for one, for two to four, and for more. */
export const form = (count: number, one: string, few: string, many: string) =>
  count === 1 ? one : count >= 2 && count <= 4 ? few : many;
export const plural = (count: number, ...forms: [string, string, string]) =>
  `${count} ${form(count, ...forms)}`;

export const terrain = {
  wood: "dřevo",
  brick: "cihly",
  sheep: "ovce",
  wheat: "obilí",
  ore: "ruda",
  desert: "poušť",
};
export const GENITIVES: Record<string, string> = {
  wood: "dřeva",
  brick: "cihel",
  sheep: "ovcí",
  wheat: "obilí",
  ore: "rudy",
};
export const ACCUSATIVES: Record<string, string> = { ...terrain, ore: "rudu" };
export const listed = (words: readonly string[]) => new Intl.ListFormat("cs").format(words);

export const word = (kind: keyof typeof terrain | "any") =>
  kind === "any" ? "3:1" : terrain[kind];
export const words = (kinds: (keyof typeof terrain)[]) => kinds.map(word).join(", ");
export const pips = (count: number) => plural(count, "tečka", "tečky", "teček");
export const hexes = (count: number) => plural(count, "pole", "pole", "polí");
export const resources = (count: number) =>
  plural(count, "surovina", "různé suroviny", "různých surovin");
export const numbers = (count: number) => plural(count, "číslo", "různá čísla", "různých čísel");
export const byPips = (count: number) => `o ${plural(count, "tečku", "tečky", "teček")}`;

export default {
  terrain,

  keys: "dcvorpj",

  harbor: (resource) => (resource ? `přístav (${resource})` : "přístav 3:1"),

  colon: ":",

  percent: (value) => `${value}\u00a0%`,

  pips,

  corner: (corner) => `křižovatka ${corner}`,
} satisfies typeof en;
