// The words of the game, and the grammar that the other parts share.

import { grammarOf } from "../../grammar.ts";
import type en from "../en/words.ts";

export const { form, plural, listed } = grammarOf("es");

export const terrain = {
  wood: "madera",
  brick: "arcilla",
  sheep: "lana",
  wheat: "trigo",
  ore: "mineral",
  desert: "desierto",
};
type Terrain = keyof typeof terrain;

const named = (kinds: readonly Terrain[]) => kinds.map((kind) => terrain[kind]);
export const words = (kinds: readonly Terrain[]) => listed(named(kinds));
export const without = (kinds: readonly Terrain[]) => `sin ${named(kinds).join(" ni ")}`;
export const pips = (count: number) => plural(count, "puntito");
export const hexes = (count: number) => plural(count, "casilla");

const harbor = (resource: string | null) => (resource ? `puerto de ${resource}` : "puerto 3:1");
export const harborOf = (kind: Terrain | "any") => harbor(kind === "any" ? null : terrain[kind]);

export default {
  terrain,

  keys: "maltndo",

  harbor,

  colon: ":",

  percent: (value) => `${value}\u00a0%`,

  pips,

  corner: (corner) => `cruce ${corner}`,
} satisfies typeof en;
