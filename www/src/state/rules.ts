// The rules of the table, which a board holds only where they differ from the usual ones.

import { type Position, type Rules, readBoard, ruleChoices } from "../../../js/engine.ts";
import type { Game } from "./game.ts";

export function rulesOf(board: Position): Rules {
  return { ...ruleChoices().usual, ...board.rules };
}

export function presetOf(rules: Rules): "usual" | "duel" | undefined {
  const presets = ruleChoices();
  const keys = Object.keys(rules) as (keyof Rules)[];
  return (["usual", "duel"] as const).find((name) =>
    keys.every((key) => presets[name][key] === rules[key]),
  );
}

export function withRules(game: Game, rules: Rules): Game {
  return { ...game, board: readBoard({ ...game.board, rules }).board, daily: null };
}
