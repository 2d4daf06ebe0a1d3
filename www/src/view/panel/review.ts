// The end of the draft: each seat's chance, and each pick's grade.

import { html, nothing } from "lit/html.js";
import { type Grade, grade, type Review } from "../../../../js/engine.ts";
import { inspect } from "../../session/draft.ts";
import type { Session } from "../../session/session.ts";
import { at } from "../../state/board.ts";
import { colorOf, type Game, seatsOf } from "../../state/game.ts";
import type { Text } from "../../text/language.ts";
import { percent } from "../../text/names.ts";
import { cornerLabel, meter, pawn, type View } from "../parts.ts";

export function gradeView(t: Text, grade: Grade): View {
  return html`<span class="grade ${grade}">${t.review.grades[grade]}</span>`;
}

export function reviewSpeech(t: Text, game: Game, { winChances }: Review): string {
  const seats = seatsOf(game);
  const chances = (winChances ?? []).map((chance, seat) => `${seats[seat]} ${percent(t, chance)}`);
  return `${t.review.title}. ${t.review.chances}: ${chances.join(", ")}`;
}

export function reviewView(session: Session, game: Game, review: Review): View {
  const { t, ui } = session;
  const chances = review.winChances ?? [];
  const bars = chances.map((chance, index) => {
    const seat = at(seatsOf(game), index);
    return html`<li>${pawn(game, seat)}${meter(chance / Math.max(...chances), colorOf(game, seat))}
      <b>${percent(t, chance)}</b></li>`;
  });
  const picks = review.picks.map(({ player, corner, rank, score, best, bestScore }) => {
    const better = html`<span class="better">${t.review.better}: ${cornerLabel(t, game.board, best)}
      <span>${percent(t, score)} → ${percent(t, bestScore)}</span></span>`;
    return html`<li><button class="row pick" @click=${() => session.fresh && inspect(session, corner)}>
      ${pawn(game, player)}${cornerLabel(t, game.board, corner)}
      ${gradeView(t, grade(bestScore - score))}${rank > 1 ? better : nothing}</button></li>`;
  });
  const graded = html`<h3>${t.review.picks}</h3><ol aria-label=${t.review.picks}>${picks}</ol>`;
  return html`<h2>${t.review.title} <small>${t.review.chances.toLowerCase()}</small></h2>
    <ul class="bars chances" aria-label=${t.review.chances}>${bars}</ul>
    ${ui.mode === "advisor" ? graded : nothing}`;
}
