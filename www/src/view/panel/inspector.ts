// One corner in detail: how it ranks, or why nothing can be built there.

import { html, nothing } from "lit/html.js";
import { ranking } from "../../engine/insight.ts";
import { build, type DraftFacts } from "../../session/draft.ts";
import type { Session } from "../../session/session.ts";
import { at } from "../../state/board.ts";
import { withVillages } from "../../state/game.ts";
import type { Text } from "../../text/language.ts";
import { cornerName, standingOf } from "../../text/names.ts";
import { openAdvice } from "../board/marks.ts";
import { button, cornerLabel, type View } from "../parts.ts";
import { reasonsOf, survival } from "./choices.ts";

export function whyNot(t: Text, { blockedBy, ownerOf }: DraftFacts, corner: number): string | null {
  const blocker = at(blockedBy, corner);
  if (blocker === null) return null;
  return (blocker === corner ? t.board.taken : t.board.tooClose)(ownerOf(blocker));
}

/** What there is to say of a corner, the main thing first. */
function factsOf(session: Session, draft: DraftFacts, corner: number): string[] {
  const { game, t } = session;
  const pips = t.pips(at(draft.cornerPips, corner));
  const refusal = whyNot(t, draft, corner) ?? (draft.next ? null : t.board.over);
  if (refusal) return [refusal, pips];
  const advice = openAdvice(session);
  const ranked = advice ? ranking(advice) : [];
  const choice = ranked.find((choice) => choice.corner === corner);
  if (!advice || !choice) return [pips];
  const later = advice.placed === 0 && standingOf(t, advice, advice.options.second, corner);
  return [
    standingOf(t, advice, ranked, corner),
    survival(t, advice, choice),
    later && t.board.asSecond(later),
    !choice.reasons.some(({ code }) => code === "pips") && pips,
    ...reasonsOf(t, game.board, choice),
  ].filter((fact) => typeof fact === "string");
}

export function inspectorSpeech(session: Session, draft: DraftFacts, corner: number): string {
  const name = cornerName(session.t, session.game.board, corner);
  return [name, ...factsOf(session, draft, corner)].join(". ");
}

export function inspectorView(session: Session, draft: DraftFacts, corner: number): View {
  const { game, ui, t } = session;
  const [main, ...more] = factsOf(session, draft, corner);
  const builder = draft.blockedBy[corner] === null && session.builder(draft.next);
  const movable = draft.blockedBy[corner] === corner && ui.mode === "advisor" && !game.practice;
  const { villages } = game.board;
  const takeBack = () => session.play(withVillages(game, villages.slice(0, -1)));
  const move = () => session.show({ moving: corner, selected: null });
  return html`<div class="note inspector">
    <p class="head">${cornerLabel(t, game.board, corner)}
      ${button(t.bar.close, () => session.show({ selected: null }), "bare", "close")}</p>
    <ul class="reasons"><li><b>${main}</b></li>${more.map((fact) => html`<li>${fact}</li>`)}</ul>
    ${builder ? button(t.board.build(builder), () => build(session, corner), "primary") : nothing}
    ${movable ? button(t.board.move, move, "primary") : nothing}
    ${movable && corner === villages.at(-1) ? button(t.board.takeBack, takeBack) : nothing}</div>`;
}
