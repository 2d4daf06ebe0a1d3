// One corner in detail: beside the advised one, or why nothing can be built there.

import { html, nothing } from "lit/html.js";
import { gradeIn, isNow, leadOf, ranking } from "../../engine/ranking.ts";
import { build, type DraftFacts } from "../../session/draft.ts";
import { comparisonAt, openAdvice, reportsOf } from "../../session/questions.ts";
import type { Session } from "../../session/session.ts";
import { canStudy, goToTurn } from "../../session/study.ts";
import { at } from "../../state/board.ts";
import { mySeat } from "../../state/game.ts";
import { cornerName, percent, roadName, seatName, standingOf } from "../../text/names.ts";
import { spoken } from "../../text/reasons.ts";
import { whyBlocked } from "../board/marks.ts";
import { button, type View } from "../controls.ts";
import { choiceCard, reasonsOf } from "./choices.ts";
import { comparisonSpeech, comparisonView } from "./compare.ts";
import { cornerLabel, gradeView } from "./label.ts";

/** The corner's entry in the list for the next village, if the user may see it. */
export function inspectedChoice(session: Session) {
  const advice = openAdvice(session);
  const list = advice ? ranking(advice) : [];
  const choice = list.find(({ corner }) => corner === session.ui.selected);
  const { shown: game } = session;
  return advice && choice && { game, board: game.board, advice, list, choice };
}

/** What there is to say of a corner that has no advice. */
function plainFacts(session: Session, draft: DraftFacts, corner: number): string[] {
  const { t } = session;
  const over = !draft.next && !draft.builder && t.inspector.over;
  const refusal = whyBlocked(session, draft, corner) ?? over;
  return [...(refusal ? [refusal] : []), t.pips(at(draft.cornerPips, corner))];
}

export function inspectorSpeech(session: Session, draft: DraftFacts, corner: number): string {
  const { t, game } = session;
  const name = cornerName(t, game.board, corner);
  const inspected = inspectedChoice(session);
  if (!inspected) return [name, ...plainFacts(session, draft, corner)].join(". ");
  const { board, advice, list, choice } = inspected;
  const comparison = comparisonAt(session, corner);
  const why = comparison
    ? comparisonSpeech(session, comparison)
    : reasonsOf(t, game, advice, choice).map(spoken);
  return [name, standingOf(t, advice, list, corner), ...why, roadName(t, board, choice)].join(". ");
}

export function inspectorView(session: Session, draft: DraftFacts, corner: number): View {
  const { t } = session;
  const inspected = inspectedChoice(session);
  const buildHere = buildButton(session, draft, corner);
  const close = (inspecting: boolean) =>
    button(t.bar.close, () => session.show({ selected: null, inspecting }), "bare", "close");
  if (!inspected) {
    const [main, ...rest] = plainFacts(session, draft, corner);
    return html`<div class="note inspector">
      <p class="head">${cornerLabel(session, session.game.board, corner)}${close(session.ui.inspecting)}</p>
      <div class="head"><p><b>${main}</b> <small>${[...rest, t.corner(corner)].join(" · ")}</small></p>
        ${buildHere}${pickButton(session, corner)}</div></div>`;
  }
  const { advice, list, choice } = inspected;
  const now = isNow(advice, list);
  const grade = now ? gradeIn(advice, choice) : null;
  const { stillFree } = choice;
  const lasts = now || stillFree === undefined ? null : t.advice.lasts(percent(t, stillFree));
  return html`<div class="inspector compared">
    <div class="head"><p class="place-in-list"><b>${t.inspector.rank(list.indexOf(choice) + 1, list.length)}</b>
        ${grade ? gradeView(t, grade) : nothing}</p>${buildHere}${close(false)}</div>
    ${
      choice === leadOf(advice, list)
        ? choiceCard(session, inspected, choice)
        : comparisonView(session, comparisonAt(session, corner))
    }
    <p class="hint">${[lasts, t.corner(corner)].filter(Boolean).join(" · ")}</p></div>`;
}

function buildButton(session: Session, { blockedBy, builder }: DraftFacts, corner: number): View {
  const { t, ui, game } = session;
  const answered = session.isPuzzle && ui.guess !== null;
  if (blockedBy[corner] !== null || answered || !builder) return nothing;
  const own = builder === (mySeat(game) ?? builder);
  const label = own ? t.inspector.build : t.inspector.buildFor(seatName(t, game, builder));
  return button(ui.study ? t.inspector.tryHere : label, () => build(session, corner), "primary");
}

/** For a village that stands: the way to the position in which it was picked. */
function pickButton(session: Session, corner: number): View {
  const { t, shown } = session;
  const turn = shown.board.villages.indexOf(corner);
  if (turn < 0 || !canStudy(session)) return nothing;
  const grade = reportsOf(session)[turn]?.grade;
  return html`${grade ? gradeView(t, grade) : nothing}${button(t.study.seePick, () => goToTurn(session, turn))}`;
}
