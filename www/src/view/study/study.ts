// What the page shows while a draft is being studied, and the controls that move through it.

import { html, nothing } from "lit/html.js";
import { glyph } from "../../art/glyphs.ts";
import type { DraftFacts } from "../../session/draft.ts";
import { reportsOf } from "../../session/questions.ts";
import type { Session } from "../../session/session.ts";
import {
  adoptLine,
  canStep,
  canStudy,
  leaveStudy,
  restoreUndone,
  step,
  studied,
  undoneGame,
} from "../../session/study.ts";
import { seatName } from "../../text/names.ts";
import { button, type View } from "../controls.ts";
import { graphView } from "./graph.ts";
import { expectedSpeech, expectedView } from "./line.ts";
import { gradedPickView, pickSpeech } from "./pick.ts";
import { pickRow } from "./review.ts";

/** The panel, if the study has more to show than the advice or the review of its position. */
export function studyView(session: Session, { next }: DraftFacts): View | undefined {
  const { t, game, ui } = session;
  if (!ui.study || !next) return;
  const { kind, picks, turn } = ui.study;
  if (kind === "retry") {
    return html`<h2>${t.study.retryTitle(turn + 1, seatName(t, game, next))}</h2>
      <p class="hint">${t.practice.hint}</p>`;
  }
  if (kind === "expected") return expectedView(session, ui.study);
  if (turn < picks.length) return html`${gradedPickView(session, turn, next)}${graphView(session)}`;
}

export function studySpeech(session: Session, { next }: DraftFacts): string | undefined {
  const { t, game, ui } = session;
  if (!ui.study || !next) return;
  const { kind, picks, turn } = ui.study;
  const seat = seatName(t, game, next);
  if (kind === "retry") return t.study.retryTitle(turn + 1, seat);
  if (kind === "expected") return expectedSpeech(session, ui.study);
  if (turn === picks.length) return;
  const report = reportsOf(session)[turn];
  return report ? `${t.study.goTo(turn + 1, seat)}. ${pickSpeech(session, game, report.pick)}` : "";
}

/** For the line under the board: where the study stands, and the way back to the game. */
export function studyStep(session: Session) {
  const { t, ui } = session;
  if (!ui.study) return;
  const { lookingBack, sideLine, expected, retry } = t.study;
  const words = { game: lookingBack, "side line": sideLine, expected, retry }[ui.study.kind];
  const buttons: View[] = [button(t.study.leave, () => leaveStudy(session), "primary")];
  return { words, buttons };
}

/** At the end of a side line, above the advice for the next pick: how good the last one was. */
export function lastTryView(session: Session, { next }: DraftFacts): View {
  const { study } = session.ui;
  if (study?.kind !== "side line" || study.turn < study.picks.length || !next) return nothing;
  const turn = study.turn - 1;
  const pick = reportsOf(session)[turn]?.pick;
  return html`<ol class="lessons last-try">${pick ? pickRow(session, pick, turn) : nothing}</ol>`;
}

/** A side line that is on the board can take the game's place. */
export function sideLineActions(session: Session): View {
  const { t, ui, game, shown } = session;
  const strays = shown.board.villages.some((corner, turn) => corner !== game.board.villages[turn]);
  if (!ui.study || ui.study.kind === "retry" || !strays || game.mode.kind !== "advisor") {
    return nothing;
  }
  return button(t.study.adopt, () => adoptLine(session), "link");
}

/** The way back to a draft that was undone and then built over. */
export function undoneView(session: Session): View {
  const { t, ui } = session;
  const undone = ui.study ? null : undoneGame(session);
  if (!undone) return nothing;
  const label = t.study.undone(undone.board.villages.length);
  return html`<p class="head undone">${button(label, () => restoreUndone(session), "link", "undo")}
    ${button(t.bar.close, () => session.show({ undone: null }), "bare", "close")}</p>`;
}

/** Back and Next, for the lower corners of the sea. A phone shows them only once they are asked for. */
export function stepButtons(session: Session, { next }: DraftFacts): View {
  const { t, ui } = session;
  if (!canStudy(session) || studied(session).picks.length + Number(!!ui.study) === 0)
    return nothing;
  const asked = ui.study !== null || !next || ui.folds.includes("line");
  // Not `disabled`, which would drop the keyboard's focus at the last step.
  const tool = (name: "previous" | "next", by: -1 | 1) =>
    html`<button class="tool repeating ${name} ${asked ? "" : "unasked"}" aria-label=${t.study[`${name}Pick`]}
      aria-disabled=${!canStep(session, by)} @click=${() => step(session, by)}>${glyph(name)}${t.study[name]}</button>`;
  return html`${tool("previous", -1)}${tool("next", 1)}`;
}

/**
 * P and N step anywhere, and so do the arrow keys unless a control has taken them for itself. While
 * studying, the keys for undo and redo step too, so that they cannot change the game behind it.
 */
export function studyKey(session: Session, event: KeyboardEvent): (() => void) | undefined {
  const plain: Record<string, -1 | 1> = { p: -1, arrowleft: -1, n: 1, arrowright: 1 };
  const withCommand: typeof plain = session.ui.study ? { z: event.shiftKey ? 1 : -1, y: 1 } : {};
  const by = (event.ctrlKey || event.metaKey ? withCommand : plain)[event.key.toLowerCase()];
  const typing = (event.target as Element).matches("input, select, textarea");
  const steps = by && !typing && (session.ui.study || canStep(session, by));
  return steps ? () => step(session, by) : undefined;
}
