// The likeliest rest of the draft, and each seat's chance to win with it.

import { html, nothing } from "lit/html.js";
import { type Choice, survey } from "../../../../js/engine.ts";
import { letterOn } from "../../art/paint.ts";
import type { Insight } from "../../engine/insight.ts";
import type { Session } from "../../session/session.ts";
import { goToTurn, showLine } from "../../session/study.ts";
import { at, type Placed } from "../../state/board.ts";
import { colorOf, type Game, seatsOf } from "../../state/game.ts";
import type { Study } from "../../state/study.ts";
import { cornerName, percent, seatName } from "../../text/names.ts";
import { button, pawn, type View } from "../controls.ts";
import { cornerLabel, ghostSign } from "../panel/label.ts";

/** Under the advice: the line of the corner that it leads with. */
export function likelyPicksView(session: Session, insight: Insight, lead: Choice): View {
  const { t } = session;
  const { line, chances } = lead;
  if (!line) return nothing;
  const { game } = insight;
  const from = game.board.villages.length;
  const show = (turn: number) => {
    if (insight !== session.fresh) return;
    showLine(session, lead.corner, line);
    if (turn > from) goToTurn(session, turn);
  };
  return html`<h3>${t.study.line}${button(t.study.showLine, () => show(from), "link")}</h3>
    ${picksView(session, game, line, { from, placed: from, goTo: show })}${chancesView(session, chances)}`;
}

/** While a line is on the board. */
export function expectedView(session: Session, { picks, turn, line }: Study): View {
  const { t, game } = session;
  const from = line?.from ?? 0;
  const goTo = (to: number) => goToTurn(session, to);
  return html`<div class="heading"><h2>${t.study.line}</h2>
      ${button(t.study.playLine, () => goTo(picks.length), "link")}</div>
    ${picksView(session, game, picks.slice(from), { from, placed: turn, goTo })}
    ${chancesView(session, line?.chances)}`;
}

export function expectedSpeech({ t, game }: Session, { picks, turn }: Study): string {
  const seat = seatName(t, game, at(survey(game.board).order, turn));
  return `${t.study.goTo(turn + 1, seat)}. ${cornerName(t, game.board, at(picks, turn).corner)}`;
}

interface Steps {
  /** The turn of the first of the picks. */
  readonly from: number;
  /** How many picks of the draft are on the board. */
  readonly placed: number;
  goTo(turn: number): void;
}

/** A tap on a pick plays the line up to and including it. */
function picksView(
  session: Session,
  game: Game,
  picks: readonly Placed[],
  { from, placed, goTo }: Steps,
): View {
  const { t } = session;
  const { order, cities } = survey(game.board);
  const rows = picks.map(({ corner }, index) => {
    const turn = from + index;
    const [seat, isCity] = [at(order, turn), at(cities, turn)];
    const said = t.study.goTo(turn + 1, seatName(t, game, seat));
    const piece =
      turn < placed
        ? pawn(game, seat, isCity)
        : ghostSign(game, { seat, label: turn + 1, isCity, said });
    return html`<li><button class="row" data-points-at=${corner} @click=${() => goTo(turn + 1)}>
      ${piece}${cornerLabel(session, game.board, corner, true)}</button></li>`;
  });
  const style = `--rows:${Math.ceil(rows.length / 2)}`;
  return html`<ol class="picks" aria-label=${t.study.line} .style=${style}>${rows}</ol>`;
}

/** All seats in one bar. */
function chancesView({ t, game }: Session, chances: readonly number[] = []): View {
  const seats = seatsOf(game);
  if (chances.length !== seats.length) return nothing;
  const shares = seats.map((seat, index) => {
    const [chance, color] = [at(chances, index), colorOf(game, seat)];
    const style = `flex-grow:${chance};color:${letterOn(color)}`;
    return html`<li class=${color} .style=${style}>${seat} <span>${percent(t, chance)}</span></li>`;
  });
  return html`<div class="head shares-line"><small aria-hidden="true">${t.study.shares}</small>
    <ul class="shares" aria-label=${t.study.chances}>${shares}</ul></div>`;
}
