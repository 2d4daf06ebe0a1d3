// Where to build next, what to do if that goes, and the list for the second village.

import { html, nothing } from "lit/html.js";
import { nearTies } from "../../engine/grades.ts";
import { type Insight, ranking, type SecondChoice } from "../../engine/insight.ts";
import type { Session } from "../../session/session.ts";
import { mySeat } from "../../state/game.ts";
import type { Text } from "../../text/language.ts";
import { cornerName, scoreOf } from "../../text/names.ts";
import { button, cornerLabel, type View } from "../parts.ts";
import { choiceCard, choiceRow, type Ranked, reasonsOf, sign, survival } from "./choices.ts";

const FREE_ROWS = 5;
const LEAST_FALLBACKS = 2;
const MOST_FALLBACKS = 5;

/** `personal` is whether the reader is the one advised, as opposed to looking at a diagram. */
function headline(t: Text, { game, advice }: Insight, personal: boolean): string {
  const { waitingFor, player, players } = advice;
  if (!personal && waitingFor !== 0) return t.advice.forSeat(player);
  if (waitingFor === null) return t.advice.done(2 * players - game.board.villages.length);
  if (waitingFor > 0) return t.advice.plan(waitingFor);
  return mySeat(game) && personal ? t.advice.yourTurn : t.advice.turnOf(player);
}

export function adviceSpeech(t: Text, insight: Insight): string {
  const { advice, game } = insight;
  const [top] = ranking(advice);
  const said = top && [
    `${cornerName(t, game.board, top.corner)}, ${t.corner(top.corner)}`,
    scoreOf(t, advice, top).join(" "),
    survival(t, advice, top),
    ...reasonsOf(t, game.board, top),
  ];
  return [headline(t, insight, true), ...(said ?? [])].filter(Boolean).join(". ");
}

export function adviceView(session: Session, insight: Insight): View {
  const { t, ui } = session;
  const { advice, game } = insight;
  const ranked = { board: game.board, advice };
  const [top] = ranking(advice);
  const whole = ui.mode === "advisor";
  const recording = whole && (advice.waitingFor !== 0 || !mySeat(game));
  return html`<h2>${headline(t, insight, whole)}
      ${recording && advice.next ? html`<small>${t.advice.tapHint(advice.next)}</small>` : nothing}</h2>
    ${top ? choiceCard(t, ranked, top, sign("star", "★", t.board.advised)) : nothing}
    ${whole && advice.placed === 0 ? alternatives(session, ranked) : nothing}
    ${whole && top ? secondList(session, ranked, insight.seconds) : nothing}`;
}

/** On our turn, the near ties. While we wait, the next best, down to one that should last. */
function alternatives(session: Session, ranked: Ranked): View {
  const { t } = session;
  const ties = nearTies(ranked.advice);
  const others = ranking(ranked.advice).slice(1);
  const lasting = others.findIndex((choice) => (choice.stillFree ?? 1) >= 0.5);
  const count = Math.min(Math.max(lasting + 1, LEAST_FALLBACKS), MOST_FALLBACKS);
  const waiting = ranked.advice.waitingFor !== 0;
  const shown = waiting ? others.filter((_, index) => index < count || index === lasting) : ties;
  if (shown.length === 0) return nothing;
  const rows = shown.map((choice) => {
    const mark = ties.includes(choice) ? sign("tie", "≈", t.advice.nearTie) : sign("plain", "↳");
    return html`<li>${choiceRow(session, ranked, choice, mark)}</li>`;
  });
  return html`<h3>${waiting ? t.advice.fallbacks : t.advice.nearTie}</h3><ol>${rows}</ol>`;
}

function secondList(session: Session, ranked: Ranked, seconds: readonly SecondChoice[]): View {
  const { t, ui } = session;
  const { second, placed } = ranked.advice;
  const ties = placed === 1 ? nearTies(ranked.advice) : [];
  const end = seconds.findIndex(({ corner }) => corner === second[FREE_ROWS - 1]) + 1;
  const rows = (ui.wholeList || !end ? seconds : seconds.slice(0, end)).map(
    ({ corner, option }) => {
      if (!option) {
        return html`<li class="row gone">${sign("plain", "✕")}
        <s>${cornerLabel(t, ranked.board, corner)}</s><small>${t.advice.gone}</small></li>`;
      }
      const rank = second.indexOf(corner) + 1;
      const pointed = rank === 1 && placed === 1;
      const tied = ties.includes(option) ? sign("tie", "≈", t.advice.nearTie) : nothing;
      const mark = pointed
        ? sign("star", "➜", t.advice.firstFree)
        : html`${sign("rank", rank)}${tied}`;
      return html`<li aria-current=${pointed || nothing}>${choiceRow(session, ranked, option, mark)}</li>`;
    },
  );
  const toggle = () => session.show({ wholeList: !ui.wholeList });
  return html`<h3>${t.advice.second} <small>${t.advice.secondHint}</small></h3>
    <ol aria-label=${t.advice.second}>${rows}</ol>
    ${button(ui.wholeList ? t.advice.fewer : t.advice.more(second.length), toggle, "quiet")}`;
}
