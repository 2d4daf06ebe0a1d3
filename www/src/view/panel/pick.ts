// A village that stands, graded against what was advised on its turn.

import { html, nothing } from "lit/html.js";
import { type Grade, type GradedPick, grade } from "../../../../js/engine.ts";
import { before } from "../../engine/insight.ts";
import { isTie } from "../../engine/ranking.ts";
import type { Session } from "../../session/session.ts";
import type { Game } from "../../state/game.ts";
import type { Text } from "../../text/language.ts";
import { cornerName, percent, wayName } from "../../text/names.ts";
import type { View } from "../parts.ts";
import { cornerLabel, gradeView, starSign } from "./label.ts";
import { whyOf, whyView } from "./why.ts";

export function pickGrade({ score, bestScore }: GradedPick): Grade {
  return grade(bestScore - score);
}

/** Null where the road is not known. */
export function roadGrade({ roadLoss }: GradedPick): Grade | null {
  return roadLoss === null ? null : grade(roadLoss);
}

/** A near tie gets no figures, which would round to the same. */
function comparison(t: Text, pick: GradedPick): string {
  const given = pickGrade(pick);
  if (given === "best") return t.review.level;
  if (isTie(given)) return t.review.nearTie;
  return t.review.better(percent(t, pick.bestScore), percent(t, pick.score));
}

function roadWords(t: Text, { board }: Game, pick: GradedPick): string {
  return pick.bestRoad !== null && !isTie(roadGrade(pick))
    ? t.review.betterRoad(wayName(t, board, pick.corner, pick.bestRoad))
    : t.review.road;
}

export function pickSpeech({ t }: Session, game: Game, pick: GradedPick): string {
  const road = roadGrade(pick);
  return [
    t.review.grades[pickGrade(pick)],
    pick.best !== pick.corner && `${comparison(t, pick)} ${cornerName(t, game.board, pick.best)}`,
    road && `${roadWords(t, game, pick)}${t.colon} ${t.review.grades[road]}`,
  ]
    .filter(Boolean)
    .join(". ");
}

/** The advised corner, why it was better, and the grade of the road. */
export function pickDetail(session: Session, game: Game, pick: GradedPick): View {
  const { t } = session;
  const { player, corner, best } = pick;
  const road = roadGrade(pick);
  const discreet = game.mode.kind === "practice" && session.insight?.advice.placed === 1;
  const why = () => whyOf(session, before(game, corner).board, player, corner, discreet);
  return html`${
    best === corner
      ? nothing
      : html`<div class="better"><small>${comparison(t, pick)}</small>
          <p class="head">${starSign(t)}${cornerLabel(session, game.board, best)}</p></div>`
  }
    ${isTie(pickGrade(pick)) ? nothing : whyView(session, why())}
    ${road ? html`<p class="verdict laid"><span>${roadWords(t, game, pick)}</span>${gradeView(t, road)}</p>` : nothing}`;
}
