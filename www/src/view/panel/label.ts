// The small pieces that the panel's parts share.

import { html, nothing } from "lit/html.js";
import type { Grade, Seat } from "../../../../js/engine.ts";
import { ghost } from "../../art/pieces.ts";
import type { Session } from "../../session/session.ts";
import { type Board, layoutFor } from "../../state/board.ts";
import type { Fold } from "../../state/coaching.ts";
import { colorOf, type Game } from "../../state/game.ts";
import { cornerTiles, namesakeSuffix, splitAtNames } from "../../text/corners.ts";
import type { Text } from "../../text/language.ts";
import { harborName } from "../../text/names.ts";
import type { Said } from "../../text/reasons.ts";
import { pieceIcon, terrainIcon, type View } from "../controls.ts";

/** A hex's number, drawn as its token so that it cannot be read as a count. */
export function token(number: number): View {
  return html`<b class="chip ${number === 6 || number === 8 ? "hot" : ""}">${number}</b>`;
}

/**
 * A corner's name, with a picture and a token for each hex. A `compact` one shows no words. Under a
 * fixed criterion, and when the board shows them, it begins with the corner's number.
 */
export function cornerLabel(session: Session, board: Board, corner: number, compact = false): View {
  const { t, ui } = session;
  const { hexes, harbors } = cornerTiles(board, corner);
  const words = (text: string) => html`<span class="word">${text}</span>`;
  const parts = [
    ...hexes.map(
      ({ resource, number }) =>
        html`${terrainIcon(resource)}${words(t.terrain[resource])}${number ? html` ${token(number)}` : nothing}`,
    ),
    ...harbors.map(({ kind }) => words(harborName(t, kind))),
  ].map(
    (part, index) => html`<span>${index ? html`<i class="unseen">, </i>` : nothing}${part}</span>`,
  );
  const suffix = namesakeSuffix(t, board, corner);
  const told = suffix && hasTwin(board, corner, !compact);
  const numbered = ui.numbered || session.shown.criterion !== "best";
  return html`<span class="name ${compact ? "compact" : ""}" data-name=${corner} data-points-at=${corner}>${
    numbered ? html`<b class="number">#${corner}</b> ` : nothing
  }${parts}${told ? html` <small>${suffix}</small>` : nothing}</span>`;
}

/** Whether another corner has the same hexes, and also the same harbours if those are shown. */
function hasTwin(board: Board, corner: number, withHarbors: boolean): boolean {
  const looks = layoutFor(board).corners.map((_, other) => {
    const { hexes, harbors } = cornerTiles(board, other);
    const kinds = withHarbors ? harbors.map(({ kind }) => kind) : [];
    return [
      ...hexes.map(({ resource, number }) => `${resource} ${number}`).sort(),
      ...kinds,
    ].join();
  });
  return looks.filter((look) => look === looks[corner]).length > 1;
}

/**
 * A sentence in which each named corner can be pointed at. Within a button the names cannot be
 * buttons themselves, so there they answer only to the pointer.
 */
export function withNames({ t, game }: Session, sentence: string, inButton = false): View {
  const pieces = splitAtNames(t, game.board, sentence).map(({ text, corner }) => {
    if (corner === null) return text;
    return inButton
      ? html`<span data-points-at=${corner}>${text}</span>`
      : html`<button class="place" data-points-at=${corner}>${text}</button>`;
  });
  return html`${pieces}`;
}

export function saidView(session: Session, { words, figures }: Said): View {
  return html`${withNames(session, words)}${
    figures ? html` <small class="figures">(${withNames(session, figures)})</small>` : nothing
  }`;
}

/** The mark that a corner has on the board. */
export function sign(kind: string, label: string | number, said?: string): View {
  return html`<span class="pin ${kind}" role=${said ? "img" : nothing} aria-label=${said ?? nothing}>${label}</span>`;
}

export function starSign(t: Text): View {
  return sign("first", "★", t.board.advised);
}

/** A piece that is still to come, as the board draws it. */
export function ghostSign(
  game: Game,
  piece: { seat: Seat; label: string | number; isCity: boolean; said?: string },
): View {
  const { seat, label, isCity, said } = piece;
  return pieceIcon(ghost(label, colorOf(game, seat), isCity), isCity, said ?? String(label));
}

/** The grades that find real fault, with their signs in chess. */
export const FAULT_SIGNS: Partial<Record<Grade, string>> = { doubtful: "?!", mistake: "?" };

export function gradeView(t: Text, grade: Grade): View {
  return html`<span class="grade ${grade}">${t.review.grades[grade]}</span>`;
}

/** A bar filled to `share`, from 0 to 1. */
export function meter(share: number, kind: string): View {
  // Set as a property, since a strict Content-Security-Policy forbids the style attribute.
  return html`<span class="meter"><span class=${kind} .style=${`width:${share * 100}%`}></span></span>`;
}

export function toggleFold(session: Session, name: Fold): void {
  const { folds } = session.ui;
  const others = folds.filter((other) => other !== name);
  session.show({ folds: folds.includes(name) ? others : [...others, name] });
}

/** A line that opens to show more. `gist` is what it says while closed. */
export function fold(
  session: Session,
  name: Fold,
  [title, gist]: readonly [title: View | string, gist?: string],
  inside: () => View,
): View {
  const open = session.ui.folds.includes(name);
  return html`<div class="fold" data-fold=${name}>${foldButton(session, name, title, gist)}
    ${open ? inside() : nothing}</div>`;
}

/** A part that a wide panel always shows, and a narrow one keeps behind a line with this `title`. */
export function foldWhenNarrow(session: Session, name: Fold, title: string, inside: View): View {
  return html`<div class="fold when-narrow" data-fold=${name}>${foldButton(session, name, title)}
    <div class="inside">${inside}</div></div>`;
}

function foldButton(session: Session, name: Fold, title: View | string, gist = ""): View {
  const open = session.ui.folds.includes(name);
  return html`<button class="repeating" aria-expanded=${open} @click=${() => toggleFold(session, name)}>
    <b>${title}</b> <small class="gist">${withNames(session, gist, true)}</small></button>`;
}
