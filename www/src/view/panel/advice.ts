// Where to build next, the other corners worth knowing, and the list for the second village.

import { html, nothing } from "lit/html.js";
import type { Choice } from "../../../../js/engine.ts";
import type { Insight } from "../../engine/insight.ts";
import { isNow, leadOf, placesCity, ranking, shortlist } from "../../engine/ranking.ts";
import { earlierAdvice } from "../../session/questions.ts";
import type { Session } from "../../session/session.ts";
import { mySeat } from "../../state/game.ts";
import { shortName } from "../../text/corners.ts";
import type { Text } from "../../text/language.ts";
import { cornerName, roadName, scoreOf, seatName } from "../../text/names.ts";
import { spoken } from "../../text/reasons.ts";
import { COUNTED_SECONDS } from "../board/hints.ts";
import type { View } from "../controls.ts";
import { likelyPicksView } from "../study/line.ts";
import { headingView } from "./basis.ts";
import { choiceCard, choiceRow, type Ranked, reasonsOf } from "./choices.ts";
import { cornerLabel, fold, foldWhenNarrow, sign, withNames } from "./label.ts";
import { planCard, planFold } from "./plan.ts";

export function rankedOf({ game, advice }: Insight): Ranked {
  return { game, board: game.board, advice, list: ranking(advice) };
}

/** `personal` is whether the reader is the one advised, as opposed to looking at a diagram. */
function headline(t: Text, { game, advice }: Insight, personal: boolean): string {
  const { waitingFor, player, criterion } = advice;
  const isCity = placesCity(game.board, advice, ranking(advice));
  if (!personal || !mySeat(game)) return t.advice.forSeat(seatName(t, game, player), isCity);
  if (waitingFor === null) return t.advice.done;
  if (waitingFor === 0) return t.advice.yours(isCity);
  return criterion === "best" ? t.advice.probably : t.advice.ifFree;
}

export function adviceSpeech(t: Text, insight: Insight): string {
  const { board, advice, list } = rankedOf(insight);
  const lead = leadOf(advice, list);
  const said = lead && [
    `${cornerName(t, board, lead.corner)}, ${t.corner(lead.corner)}`,
    scoreOf(t, advice, lead).join(" "),
    ...(isNow(advice, list)
      ? [roadName(t, board, lead), ...reasonsOf(t, insight.game, advice, lead).map(spoken)]
      : []),
  ];
  const counted = advice.criterion !== "best" && advice.placed === 0;
  const seconds = advice.second.slice(0, COUNTED_SECONDS).join(", ");
  const later = counted ? [`${secondTitle(t, secondsOf(insight))}${t.colon} ${seconds}`] : [];
  return [headline(t, insight, true), ...(said ?? []), ...later].join(". ");
}

export function adviceView(session: Session, insight: Insight): View {
  const { t } = session;
  const { game, advice } = insight;
  const ranked = rankedOf(insight);
  if (session.display !== "advisor") {
    const [top] = ranked.list;
    return html`<h2>${headline(t, insight, false)}</h2>${top ? choiceCard(session, ranked, top) : nothing}`;
  }
  const title = headline(t, insight, true);
  const lead = leadOf(advice, ranked.list);
  if (!lead) return html`<h2>${title}</h2>${planCard(session, game, advice.plan)}`;
  const body = advice.criterion === "best" ? byChance : byCount;
  return html`${headingView(session, title)}${body(session, insight, lead)}`;
}

/** On our turn, the best three. While we wait, only the corner that we will probably get. */
function byChance(session: Session, insight: Insight, lead: Choice): View {
  const { t } = session;
  const { game, advice } = insight;
  const ranked = rankedOf(insight);
  const now = isNow(advice, ranked.list);
  const runnersUp = shortlist(advice, ranked.list).slice(1);
  return html`${choiceCard(session, ranked, lead, { says: now ? "reasons" : "nothing" })}
    ${now ? listView(session, ranked, t.advice.runnersUp, runnersUp) : othersFold(session, insight)}
    ${planFold(session, game, advice.plan)}
    ${advice.placed === 0 ? secondFold(session, insight) : now ? wholeListFold(session, insight) : nothing}
    ${foldWhenNarrow(session, "line", t.study.title, likelyPicksView(session, insight, lead))}`;
}

/** The plain job: which corner first, and which list second. */
function byCount(session: Session, insight: Insight, lead: Choice): View {
  const { t } = session;
  const { game, advice } = insight;
  const ranked = rankedOf(insight);
  const seconds = secondsOf(insight);
  const first = advice.placed === 0;
  const title = first ? secondTitle(t, seconds) : t.advice.runnersUp;
  const shown = seconds.list.slice(first ? 0 : 1, COUNTED_SECONDS);
  return html`${choiceCard(session, ranked, lead, { says: isNow(advice, ranked.list) ? "road" : "nothing" })}
    <h3>${title}${first ? html`<small>${t.advice.firstFree}</small>` : nothing}</h3>
    <div class="counted">${listView(session, seconds, title, shown)}</div>
    ${wholeListFold(session, insight)}${first ? othersFold(session, insight) : nothing}
    ${planFold(session, game, advice.plan)}`;
}

function secondsOf({ game, advice }: Insight): Ranked {
  return { game, board: game.board, advice, list: advice.options.second };
}

function secondTitle(t: Text, { board, advice, list }: Ranked): string {
  return t.advice.second(placesCity(board, advice, list));
}

function listView(session: Session, ranked: Ranked, label: string, shown: readonly Choice[]): View {
  return html`<ol aria-label=${label}>${shown.map((choice) => choiceRow(session, ranked, choice))}</ol>`;
}

/** The corners to keep in mind for the next village: what to hope for, and what to fall back on. */
function othersFold(session: Session, insight: Insight): View {
  const { t } = session;
  const ranked = rankedOf(insight);
  const { advice, list } = ranked;
  const kept = shortlist(advice, list);
  const better = kept.indexOf(leadOf(advice, list) as Choice);
  const whole = advice.placed === 1;
  return fold(
    session,
    "others",
    [t.advice.others, better > 0 ? t.advice.betterCount(better) : ""],
    () => html`<p class="hint">${t.advice.firstFree}</p>
      ${listView(session, ranked, t.advice.others, kept)}${whole ? wholeListFold(session, insight) : nothing}`,
  );
}

/** Until the first village stands, the second is a matter for later, and stays folded. */
function secondFold(session: Session, insight: Insight): View {
  const { t } = session;
  const seconds = secondsOf(insight);
  const { board, advice, list } = seconds;
  const lead = leadOf(advice, list);
  if (!lead) return nothing;
  const title = secondTitle(t, seconds);
  const hint = t.advice.secondHint(shortName(t, board, advice.first));
  return fold(
    session,
    "second",
    [title, t.advice.probablyAt(shortName(t, board, lead.corner))],
    () => html`<p class="hint">${withNames(session, hint)}</p>
      ${listView(session, seconds, title, shortlist(advice, list))}${wholeListFold(session, insight)}`,
  );
}

/** Every corner for the second village in the engine's order, with long shots and what has gone. */
function wholeListFold(session: Session, insight: Insight): View {
  const { t } = session;
  const seconds = secondsOf(insight);
  const earlier = (insight === session.fresh && earlierAdvice(session)) || insight.advice;
  const lines = strikeOut(earlier.second, seconds.list);
  const gone = lines.findIndex((line) => typeof line !== "number");
  const row = (line: Choice | number) =>
    typeof line === "number"
      ? html`<li class="row gone">${sign("none", "✕")}
          <s>${cornerLabel(session, seconds.board, line)}</s><small>${t.advice.gone}</small></li>`
      : choiceRow(session, seconds, line);
  return fold(
    session,
    "whole",
    [t.advice.wholeList, gone > 0 ? t.advice.goneCount(gone) : ""],
    () => html`<ol aria-label=${t.advice.wholeList}>${lines.map(row)}</ol>`,
  );
}

/**
 * Corners that have gone keep their places in the `earlier` list, as bare numbers. The other places
 * take the free corners in their present order, so the first that is not struck out is the best.
 */
function strikeOut(earlier: readonly number[], free: readonly Choice[]): (Choice | number)[] {
  const waiting = [...free];
  return earlier.map(
    (corner) => (free.some((other) => other.corner === corner) && waiting.shift()) || corner,
  );
}
