// The words of the game, and the grammar that the other parts share.

import { grammarOf } from "../../grammar.ts";
import type en from "../en/words.ts";

export const { form, plural, listed } = grammarOf("fr");

export const terrain = {
  wood: "bois",
  brick: "argile",
  sheep: "laine",
  wheat: "blé",
  ore: "minerai",
  desert: "désert",
};
type Terrain = keyof typeof terrain;

export const quoted = (text: string | number) => `«\u00a0${text}\u00a0»`;
/** Such as "de bois" and "d’argile". */
export const of = (word: string) => (/^[aeiou]/i.test(word) ? `d’${word}` : `de ${word}`);

const named = (kinds: readonly Terrain[]) => kinds.map((kind) => terrain[kind]);
export const words = (kinds: readonly Terrain[]) => listed(named(kinds));
export const without = (kinds: readonly Terrain[]) => `sans ${named(kinds).join(" ni ")}`;
export const pips = (count: number) => plural(count, "pastille");
export const hexes = (count: number) => plural(count, "tuile");
export const ordinal = (place: number) => `${place}${place === 1 ? "er" : "e"}`;

const harbor = (resource: string | null) => (resource ? `port ${of(resource)}` : "port 3:1");
export const harborOf = (kind: Terrain | "any") => harbor(kind === "any" ? null : terrain[kind]);

export default {
  terrain,

  keys: "balemdt",

  harbor,

  colon: "\u00a0:",

  percent: (value) => `${value}\u00a0%`,

  pips,

  corner: (corner) => `croisement ${corner}`,
} satisfies typeof en;
