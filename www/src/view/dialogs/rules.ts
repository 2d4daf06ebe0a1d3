// The sheet with the rules of the table.

import { html } from "lit/html.js";
import { type Rules, ruleChoices } from "../../../../js/engine.ts";
import type { Session } from "../../session/session.ts";
import { setPreset, setRules } from "../../session/table.ts";
import type { Board } from "../../state/board.ts";
import { presetOf, rulesOf } from "../../state/table.ts";
import type { Text } from "../../text/language.ts";
import { choices, numbered, type View } from "../parts.ts";

/** The name of a preset, or else the rules that are not the usual ones. */
export function rulesInWords(t: Text, board: Board): string {
  const rules = rulesOf(board);
  const preset = presetOf(rules);
  if (preset) return t.rules[preset];
  const { usual } = ruleChoices();
  const said = [
    rules.trading !== usual.trading && (rules.trading ? t.rules.trades : t.rules.noTrades),
    rules.points !== usual.points && t.rules.toPoints(rules.points),
    rules.discardOver !== usual.discardOver && t.rules.safeHand(rules.discardOver),
    rules.friendlyRobber && t.rules.friendlyRobber,
  ];
  return said.filter(Boolean).join(" · ");
}

export function rulesView(session: Session): View {
  const { game, t } = session;
  const { points, discardOver } = ruleChoices();
  const rules = rulesOf(game.board);
  const rule = <Key extends keyof Rules & keyof typeof t.rules>(
    key: Key,
    answers: (readonly [Rules[Key], string])[],
  ) => choices(t.rules[key], answers, rules[key], (value) => setRules(session, { [key]: value }));
  const yesOrNo: [boolean, string][] = [
    [true, t.rules.yes],
    [false, t.rules.no],
  ];
  const presets = (["usual", "duel"] as const).map((name) => [name, t.rules[name]] as const);
  return html`${choices(t.rules.presets, presets, presetOf(rules), (preset) => setPreset(session, preset))}<hr>
    ${rule("trading", [...yesOrNo, [null, t.welcome.unknown]])}
    ${rule("points", numbered(points))}
    ${rule("discardOver", numbered(discardOver))}
    ${rule("friendlyRobber", yesOrNo)}<p class="hint">${t.rules.robberHint}</p>`;
}
