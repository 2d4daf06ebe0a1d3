// The sheet with the rules of the table.

import { html } from "lit/html.js";
import { type Rules, ruleChoices } from "../../../../js/engine.ts";
import type { Session } from "../../session/session.ts";
import { setPreset, setRules } from "../../session/table.ts";
import type { Board } from "../../state/board.ts";
import { PRESETS, presetOf, presetRules, rulesOf } from "../../state/table.ts";
import type { Text } from "../../text/language.ts";
import { choices, numbered, type View } from "../controls.ts";

/** The preset, or else each rule that is not the usual one of its game. The panel names the opponents. */
export function unusualRules(t: Text, board: Board): string[] {
  const rules = rulesOf(board);
  const usual = presetRules("usual", rules.expansion);
  const changed =
    presetOf(board) === "duel"
      ? [t.rules.duel]
      : [
          rules.trading !== usual.trading && (rules.trading ? t.rules.trades : t.rules.noTrades),
          rules.points !== usual.points && t.rules.toPoints(rules.points),
          rules.discardOver !== usual.discardOver && t.rules.safeHand(rules.discardOver),
          rules.friendlyRobber && t.rules.friendlyRobber,
        ];
  return changed.flatMap((said) => said || []);
}

export function rulesView(session: Session): View {
  const { game, t } = session;
  const { points, discardOver } = ruleChoices();
  const rules = rulesOf(game.table);
  const rule = <Key extends Exclude<keyof Rules, "expansion">>(
    key: Key,
    answers: (readonly [Rules[Key] | null, string])[],
  ) => choices(t.rules[key], answers, rules[key] ?? null, (to) => setRules(session, { [key]: to }));
  const yesOrNo: [boolean, string][] = [
    [true, t.rules.yes],
    [false, t.rules.no],
  ];
  const unknown = [null, t.welcome.unknown] as const;
  const presets = PRESETS.map((name) => [name, t.rules[name]] as const);
  return html`${choices(t.rules.presets, presets, presetOf(game.board), (name) => setPreset(session, name))}<hr>
    ${rule("opponents", [["casual", t.rules.casual], ["strong", t.rules.strong], unknown])}
    ${rule("trading", [...yesOrNo, unknown])}
    ${rule("points", numbered(points))}
    ${rule("discardOver", numbered(discardOver))}
    ${rule("friendlyRobber", yesOrNo)}<p class="hint">${t.rules.robberHint}</p>`;
}
