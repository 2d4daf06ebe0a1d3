// The small pieces that the panel's parts share.

import { html, nothing } from "lit/html.js";
import type { Grade, Seat } from "../../../../js/engine.ts";
import type { Session } from "../../session/session.ts";
import type { Board } from "../../state/board.ts";
import type { Fold } from "../../state/coaching.ts";
import type { Text } from "../../text/language.ts";
import { cornerTiles, harborName } from "../../text/names.ts";
import type { Said } from "../../text/reasons.ts";
import { likelyHouse } from "../board/hints.ts";
import { terrainIcon, type View } from "../parts.ts";

/** A corner's name, with a picture for each hex and its number drawn as a token. */
export function cornerLabel({ t, ui }: Session, board: Board, corner: number): View {
  const { hexes, harbors } = cornerTiles(board, corner);
  const token = (number: number) =>
    html` <b class="chip ${number === 6 || number === 8 ? "hot" : ""}">${number}</b>`;
  const parts = [
    ...hexes.map(
      ({ resource, number }) =>
        html`${terrainIcon(resource)}${t.terrain[resource]}${number ? token(number) : nothing}`,
    ),
    ...harbors.map(({ kind }) => harborName(t, kind)),
  ].map(
    (part, index) => html`<span>${index ? html`<i class="unseen">, </i>` : nothing}${part}</span>`,
  );
  return html`<span class="name" data-name=${corner}>${parts}${
    ui.numbered ? html` <small>#${corner}</small>` : nothing
  }</span>`;
}

/** The mark that a corner has on the board. */
export function sign(kind: string, label: string | number, said?: string): View {
  return html`<span class="pin ${kind}" role=${said ? "img" : nothing} aria-label=${said ?? nothing}>${label}</span>`;
}

export function starSign(t: Text): View {
  return sign("first", "★", t.board.advised);
}

export function likelySign({ t, game }: Session, seat: Seat): View {
  return html`<span class="pin likely" role="img" aria-label=${t.advice.likely}>
    <svg class="pawn" viewBox="-44 -44 88 88">${likelyHouse(game, seat)}</svg></span>`;
}

export function saidView({ words, figures }: Said): View {
  return html`${words}${figures ? html` <small class="figures">(${figures})</small>` : nothing}`;
}

export function gradeView(t: Text, grade: Grade): View {
  return html`<span class="grade ${grade}">${t.review.grades[grade]}</span>`;
}

/** A bar filled to `share`, from 0 to 1. */
export function meter(share: number, kind: string): View {
  // Set as a property, since a strict Content-Security-Policy forbids the style attribute.
  return html`<span class="meter"><span class=${kind} .style=${`width:${share * 100}%`}></span></span>`;
}

/** A line that opens to show more. `gist` is what it says while closed. */
export function fold(
  session: Session,
  name: Fold,
  [title, gist]: readonly [title: View | string, gist?: View | string],
  inside: () => View,
): View {
  const { folds } = session.ui;
  const open = folds.includes(name);
  const toggle = (event: Event) => {
    session.show({ folds: open ? folds.filter((other) => other !== name) : [...folds, name] });
    if (!open) reveal(event);
  };
  return html`<div class="fold" data-fold=${name}>
    <button class="repeating" aria-expanded=${open} @click=${toggle}><b>${title}</b> <small class="gist">${gist}</small></button>
    ${open ? inside() : nothing}</div>`;
}

/** Scrolls the panel, and nothing around it, to what the tapped button has opened. */
export function reveal({ currentTarget }: Event): void {
  const opened = (currentTarget as Element).parentElement;
  requestAnimationFrame(() => {
    const panel = opened?.closest(".panel");
    if (!opened || !panel) return;
    const [part, frame] = [opened.getBoundingClientRect(), panel.getBoundingClientRect()];
    panel.scrollBy(0, Math.min(Math.max(part.bottom - frame.bottom, 0), part.top - frame.top));
  });
}
