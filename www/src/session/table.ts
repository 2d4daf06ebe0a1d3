// What the user can say about the table.

import type { Criterion, Rules, Seat } from "../../../js/engine.ts";
import { type Game, isAtStage, withPlayers, withTable } from "../state/game.ts";
import {
  type Color,
  DUEL_PLAYERS,
  type Preset,
  presetOf,
  presetRules,
  rulesOf,
  withColor,
  withExpansion,
  withRules,
} from "../state/table.ts";
import { practiseAs } from "./practice.ts";
import type { Session } from "./session.ts";

export function setPlayers(session: Session, players: number): void {
  session.play(withPlayers(session.game, players));
}

/** Null advises whoever places next, and in practice draws a seat by lot. */
export function sit(session: Session, seat: Seat | null): void {
  const { game } = session;
  if (game.mode.kind === "practice") practiseAs(session, seat);
  else if (isAtStage(game, "seating")) session.play(seatedForNewGame(game, seat));
  else session.play(withTable(game, { seat }));
}

/** In another seat the user keeps their colour, and the others' colours are asked for again. */
function seatedForNewGame(game: Game, seat: Seat | null): Game {
  const { table } = game;
  const mine = table.seat && table.colors[table.seat];
  const colors = mine && seat && seat !== table.seat ? { [seat]: mine } : table.colors;
  return withTable(game, { seat, colors }).with({ mode: { kind: "advisor", stage: "coloring" } });
}

export function setCriterion(session: Session, criterion: Criterion): void {
  session.play(withTable(session.game, { criterion }));
}

export function setColor(session: Session, seat: Seat, color: Color): void {
  const { game } = session;
  session.play(game.with({ table: withColor(game.table, seat, color) }));
}

/** Changes the rules that are given, and keeps the others. */
export function setRules(session: Session, change: Partial<Rules>): void {
  const { game } = session;
  session.play(game.with({ table: withRules(game.table, { ...rulesOf(game.table), ...change }) }));
}

export function setExpansion(session: Session, expansion: Rules["expansion"]): void {
  const { game } = session;
  session.play(game.with({ table: withExpansion(game.table, expansion) }));
}

/** One against one seats two, and the usual game then seats those who were there before. */
export function setPreset(session: Session, preset: Preset): void {
  const { game, history } = session;
  const { rules } = withRules(game.table, presetRules(preset, game.table.rules?.expansion));
  const players = preset === "duel" ? DUEL_PLAYERS : playersBeforeDuel([...history.past, game]);
  session.play(withTable(game, { rules, players }).with({ awaitingRoad: null }));
}

/** The number of players in the last of `games`, or the number before it was the preset's doing. */
function playersBeforeDuel(games: readonly Game[]): number | null {
  const sinceTwo = games.findLastIndex(({ table }) => table.players !== DUEL_PLAYERS) + 1;
  const duel = games.findIndex(({ board }, step) => step >= sinceTwo && presetOf(board) === "duel");
  return (duel < 0 ? games.at(-1) : games[duel - 1])?.table.players ?? null;
}
