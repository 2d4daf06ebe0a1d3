// What the user can say about the table.

import { type Criterion, type Rules, ruleChoices, type Seat } from "../../../js/engine.ts";
import { DRAFTING, isAtStage, withPlayers, withTable } from "../state/game.ts";
import { type Color, rulesOf, withColor, withRules } from "../state/table.ts";
import { practiseAs } from "./practice.ts";
import type { Session } from "./session.ts";

export function setPlayers(session: Session, players: number): void {
  session.play(withPlayers(session.game, players));
}

/** Null advises whoever places next, and in practice draws a seat by lot. */
export function sit(session: Session, seat: Seat | null): void {
  const { game } = session;
  if (game.mode.kind === "practice") practiseAs(session, seat);
  else {
    const seated = withTable(game, { seat });
    session.play(isAtStage(game, "seating") ? seated.with({ mode: DRAFTING }) : seated);
  }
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

export function setPreset(session: Session, preset: "usual" | "duel"): void {
  const { game } = session;
  const ruled = game.with({ table: withRules(game.table, ruleChoices()[preset]) });
  session.play(preset === "duel" ? withPlayers(ruled, 2) : ruled);
}
