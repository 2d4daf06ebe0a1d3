// Where to build next, the runners-up, and the list for the second village.

import { html, nothing } from "lit/html.js";
import type { Choice } from "../../../../js/engine.ts";
import type { Insight } from "../../engine/insight.ts";
import { outlook, ranking, shortlist } from "../../engine/ranking.ts";
import { earlierAdvice } from "../../session/questions.ts";
import type { Session } from "../../session/session.ts";
import { mySeat } from "../../state/game.ts";
import type { Text } from "../../text/language.ts";
import { cornerName, roadName, scoreOf, shortName } from "../../text/names.ts";
import { spoken } from "../../text/reasons.ts";
import { button, type View } from "../parts.ts";
import {
  choiceCard,
  choiceRow,
  isNow,
  leadOf,
  type Ranked,
  reasonsOf,
  survival,
} from "./choices.ts";
import { cornerLabel, fold, sign } from "./label.ts";
import { planCard, planFold } from "./plan.ts";

export function rankedOf({ game, advice }: Insight): Ranked {
  return { board: game.board, advice, list: ranking(advice) };
}

/** `personal` is whether the reader is the one advised, as opposed to looking at a diagram. */
function headline(t: Text, { game, advice }: Insight, personal: boolean): string {
  const { waitingFor, player, criterion } = advice;
  if (!personal || !mySeat(game)) return t.advice.forSeat(player);
  if (waitingFor === null) return t.advice.done;
  if (waitingFor === 0) return t.advice.yourTurn;
  return criterion === "best" ? t.advice.probably : t.advice.ifFree;
}

export function adviceSpeech(t: Text, insight: Insight): string {
  const ranked = rankedOf(insight);
  const { board, advice } = ranked;
  const lead = leadOf(ranked);
  const said = lead && [
    `${cornerName(t, board, lead.corner)}, ${t.corner(lead.corner)}`,
    scoreOf(t, advice, lead).join(" "),
    survival(t, ranked, lead) ?? roadName(t, board, lead),
    ...reasonsOf(t, insight.game, lead).map(spoken),
  ];
  return [headline(t, insight, true), ...(said ?? [])].join(". ");
}

export function adviceView(session: Session, insight: Insight): View {
  const { t } = session;
  const ranked = rankedOf(insight);
  const whole = session.display === "advisor";
  const lead = whole ? leadOf(ranked) : ranked.list[0];
  const head = html`<h2>${headline(t, insight, whole)}</h2>
    ${lead ? choiceCard(session, ranked, lead) : nothing}`;
  if (!whole) return head;
  const { game, advice } = insight;
  if (!lead) return html`${head}${planCard(session, game, advice.plan)}`;
  // The plan and the second list follow from the best first village, which may be a long shot.
  const hoped = advice.placed === 0 && lead.corner !== advice.first;
  const premise = hoped ? t.advice.ifYouGet(shortName(t, game.board, advice.first)) : undefined;
  return html`${head}${othersView(session, ranked)}
    ${planFold(session, game, advice.plan, premise)}${secondView(session, insight, premise)}`;
}

/** On our turn, the runners-up. While we wait, the order in which to take what is left. */
function othersView(session: Session, ranked: Ranked): View {
  const { t } = session;
  if (!isNow(ranked)) {
    return html`<h3>${t.advice.firstFree}</h3>${shortlistView(session, ranked, t.advice.firstFree)}`;
  }
  const rows = ranked.list.slice(1, 3).map((choice) => choiceRow(session, ranked, choice));
  const ask = () => session.show({ inspecting: true, selected: null });
  return html`<ol aria-label=${t.advice.runnersUp}>${rows}</ol>
    ${button(t.advice.askWhy, ask, "link", "inspect")}`;
}

function shortlistView(session: Session, ranked: Ranked, label: string): View {
  const rows = shortlist(ranked.advice, ranked.list).map((choice) =>
    choiceRow(session, ranked, choice),
  );
  return html`<ol aria-label=${label}>${rows}</ol>`;
}

/** Until the first village stands, the second is a matter for later, and stays folded. */
function secondView(session: Session, { game, advice }: Insight, premise?: string): View {
  const seconds = strikeOut((earlierAdvice(session) ?? advice).second, advice.options.second);
  const { t } = session;
  const ranked = { board: game.board, advice, list: advice.options.second };
  const lead = leadOf(ranked);
  if (!lead) return nothing;
  if (advice.placed === 1) return wholeListView(session, ranked, seconds);
  const name = shortName(t, game.board, lead.corner);
  const gist = advice.criterion === "best" ? t.advice.probablyAt(name) : name;
  const hint = t.advice.secondHint(shortName(t, game.board, advice.first));
  return fold(
    session,
    "second",
    [t.advice.second, premise ?? gist],
    () => html`<p class="hint">${hint}</p>
      ${shortlistView(session, ranked, t.advice.second)}${wholeListView(session, ranked, seconds)}`,
  );
}

/** Every corner in the engine's order, with the long shots and what has gone. */
function wholeListView(session: Session, ranked: Ranked, seconds: readonly SecondChoice[]): View {
  const { t } = session;
  const lead = leadOf(ranked);
  const above = seconds.slice(
    0,
    seconds.findIndex(({ option }) => option === lead),
  );
  const gone = above.filter(({ option }) => !option).length;
  const unlikely = above.filter(
    ({ option }) => option && outlook(ranked.advice, ranked.list, option) === "unlikely",
  ).length;
  const gist = [gone && t.advice.goneCount(gone), unlikely && t.advice.longShots(unlikely)];
  const row = ({ corner, option }: SecondChoice) =>
    option
      ? choiceRow(session, ranked, option)
      : html`<li class="row gone">${sign("none", "✕")}
          <s>${cornerLabel(session, ranked.board, corner)}</s><small>${t.advice.gone}</small></li>`;
  return fold(
    session,
    "whole",
    [t.advice.wholeList, gist.filter(Boolean).join(", ")],
    () => html`<ol aria-label=${t.advice.wholeList}>${seconds.map(row)}</ol>`,
  );
}

/** A line of the second-village list: a free corner, or one that has gone since our first. */
interface SecondChoice {
  readonly corner: number;
  readonly option: Choice | null;
}

/**
 * Corners that have gone keep their lines in the `earlier` list. The other lines take the free
 * corners in their present order, so the first that is not struck out is always the one advised.
 */
function strikeOut(earlier: readonly number[], free: readonly Choice[]): SecondChoice[] {
  const waiting = [...free];
  return earlier.map((corner) => {
    const option = free.some((other) => other.corner === corner) ? waiting.shift() : null;
    return { corner: option?.corner ?? corner, option: option ?? null };
  });
}
