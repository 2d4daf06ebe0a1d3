// One corner in detail: how it ranks and why, or why nothing can be built there.

import { html, nothing } from "lit/html.js";
import { gradeIn, ranking } from "../../engine/ranking.ts";
import { build, type DraftFacts } from "../../session/draft.ts";
import type { Session } from "../../session/session.ts";
import { at } from "../../state/board.ts";
import { cornerName, roadName, shortName, standingOf } from "../../text/names.ts";
import { spoken } from "../../text/reasons.ts";
import { openAdvice, whyBlocked } from "../board/marks.ts";
import { button, type View } from "../parts.ts";
import { reasonsOf, survival } from "./choices.ts";
import { cornerLabel, gradeView, saidView, starSign } from "./label.ts";
import { pickDetail, pickGrade, pickSpeech } from "./pick.ts";
import { whyOf, whyView } from "./why.ts";

/** What there is to say of a corner: the main thing, its reasons, and the figures. */
function factsOf(session: Session, draft: DraftFacts, corner: number) {
  const { game, t } = session;
  const { board } = game;
  const pips = t.pips(at(draft.cornerPips, corner));
  const refusal =
    whyBlocked(t, draft, corner) ?? (draft.next || draft.builder ? null : t.inspector.over);
  const advice = openAdvice(session);
  const list = advice ? ranking(advice) : [];
  const choice = list.find((choice) => choice.corner === corner);
  if (refusal || !advice || !choice) {
    return { main: refusal ?? pips, reasons: [], figures: refusal ? [pips] : [] };
  }
  const later = advice.placed === 0 && standingOf(t, advice, advice.options.second, corner);
  // A corner that is level with the best has no gap to account for.
  const compared = advice.criterion === "best" && gradeIn(advice, choice) !== "best";
  return {
    main: standingOf(t, advice, list, corner),
    grade: advice.waitingFor === 0 ? gradeIn(advice, choice) : null,
    reasons: compared ? [] : reasonsOf(t, game, choice),
    better: list[0] && t.why.edge(shortName(t, board, list[0].corner)),
    why: compared ? whyOf(session, board, advice.player, corner) : undefined,
    figures: [
      !choice.reasons.some(({ code }) => code === "pips") && pips,
      survival(t, { board, advice, list }, choice),
      roadName(t, board, choice),
      later && t.inspector.asSecond(later),
    ].filter((fact) => typeof fact === "string"),
  };
}

function pickAt({ fresh, ui }: Session, corner: number) {
  return ui.moving === null
    ? fresh?.review?.picks.find((pick) => pick.corner === corner)
    : undefined;
}

export function inspectorSpeech(session: Session, draft: DraftFacts, corner: number): string {
  const { t, game } = session;
  const { main, reasons, better, why, figures } = factsOf(session, draft, corner);
  const pick = pickAt(session, corner);
  return [
    cornerName(t, game.board, corner),
    main,
    ...(pick ? [pickSpeech(session, game, pick)] : []),
    ...reasons.map(spoken),
    ...(why?.length ? [better, ...why.map(spoken)] : []),
    ...figures,
  ].join(". ");
}

export function inspectorView(session: Session, draft: DraftFacts, corner: number): View {
  const { game, t, ui } = session;
  const { main, grade, reasons, better, why, figures } = factsOf(session, draft, corner);
  const pick = pickAt(session, corner);
  const answered = session.isPuzzle && ui.guess !== null;
  const builder = draft.blockedBy[corner] === null && !answered && draft.builder;
  const graded = pick ? pickGrade(pick) : grade;
  return html`<div class="note inspector">
    <p class="head">${cornerLabel(session, game.board, corner)}
      ${button(t.bar.close, () => session.show({ selected: null }), "bare", "close")}</p>
    <div class="head"><p class="verdict standing"><b>${main}</b> ${graded ? gradeView(t, graded) : nothing}</p>
      ${builder ? button(t.inspector.build(builder), () => build(session, corner), "primary") : nothing}</div>
    ${pick ? pickDetail(session, game, pick) : nothing}
    ${reasons.length ? html`<ul class="reasons">${reasons.map((reason) => html`<li>${saidView(reason)}</li>`)}</ul>` : nothing}
    ${why === undefined ? nothing : html`<p class="head lead">${starSign(t)}${better}</p>${whyView(session, why)}`}
    <p class="foot"><small>${[...figures, t.corner(corner)].join(" · ")}</small></p></div>`;
}
