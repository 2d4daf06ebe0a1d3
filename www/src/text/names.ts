// Hexes, corners and figures as players say them.

import type { Advice, Choice, HarborKind, Seat } from "../../../js/engine.ts";
import { at, type Board, layoutOf, sizeOf, type Terrain } from "../state/board.ts";
import type { Game } from "../state/game.ts";
import { cornerTiles, shortName } from "./corners.ts";
import type { Text } from "./language.ts";

/** A seat's colour once the user has given it, as in "Blue", and until then its letter. */
export function seatName(t: Text, { table }: Game, seat: Seat): string {
  const color = table.colors[seat];
  return color ? t.colors[color] : seat;
}

/** Such as "ore 8". With the number first it would read as a count of cards. */
export function hexName(t: Text, terrain: Terrain, number?: number | null): string {
  return number ? `${t.terrain[terrain]} ${number}` : t.terrain[terrain];
}

export function harborName(t: Text, kind: HarborKind): string {
  return t.harbor(kind === "any" ? null : t.terrain[kind]);
}

/** Such as "brick 6, wood 9, ore 3". */
export function cornerName(t: Text, board: Board, corner: number): string {
  const { hexes, harbors } = cornerTiles(board, corner);
  return [
    ...hexes.map(({ resource, number }) => hexName(t, resource, number)),
    ...harbors.map(({ kind }) => harborName(t, kind)),
  ].join(", ");
}

/** A chance from 0 to 1. An estimate is never shown as impossible. */
export function percent(t: Text, chance: number): string {
  return t.percent(Math.round(chance * 100) || "<1");
}

/** A score and what it measures. Only a win chance is ever given as a percentage. */
export function scoreOf(
  t: Text,
  { criterion }: Pick<Advice, "criterion">,
  { score }: Pick<Choice, "score">,
): [string, string] {
  if (criterion === "best") return [percent(t, score), t.advice.toWin];
  return [String(score), t.advice.measure[criterion](score)];
}

/** The rank and the score of a corner, if it is in the list. */
export function standingOf(t: Text, advice: Advice, list: readonly Choice[], corner: number) {
  const index = list.findIndex((choice) => choice.corner === corner);
  const choice = list[index];
  return (
    choice &&
    `${t.inspector.rank(index + 1, list.length)}${t.colon} ${scoreOf(t, advice, choice).join(" ")}`
  );
}

/** The way that a road points, such as "up and right". */
export function wayName(t: Text, board: Board, corner: number, road: number): string {
  const { corners } = layoutOf(sizeOf(board.hexes));
  const [from, to] = [at(corners, corner), at(corners, road)];
  const sixths = Math.round((Math.atan2(to.x - from.x, from.y - to.y) * 3) / Math.PI);
  return at(t.advice.ways, (sixths + 6) % 6);
}

/** Which way to point a corner's road, and to which corner it leads. */
export function roadName(t: Text, board: Board, { corner, road, leadsTo }: Choice): string {
  const way = wayName(t, board, corner, road);
  return leadsTo === undefined
    ? t.advice.road(way)
    : t.advice.roadTo(way, shortName(t, board, leadsTo));
}
