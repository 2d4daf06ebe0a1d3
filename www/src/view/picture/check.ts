// Each question about a board that was read: what is shown of the picture, and how to answer.

import { html, nothing } from "lit/html.js";
import {
  accept,
  answer,
  type Checked,
  chooseGame,
  chooseNext,
  leavePiecesOut,
  moveHarbors,
  pickPlace,
  questionOf,
  setPiece,
  toggleCity,
} from "../../session/checking.ts";
import { playEntry } from "../../session/entry.ts";
import type { Session } from "../../session/session.ts";
import { type Answer, blankEntry, deduced } from "../../state/entry.ts";
import {
  isDoubted,
  isSamePlace,
  type Piece,
  type Pinning,
  type Place,
  pieceOn,
  placeOfDoubt,
} from "../../state/picture.ts";
import { COLORS } from "../../state/table.ts";
import { button, type View } from "../controls.ts";
import { pictureButtons } from "../entry/camera.ts";
import { kindKeys, numberKeys, tileKeys } from "../entry/keypad.ts";
import { asReadView, guessAt, labelOf, pieceIcon, pieceName } from "./as-read.ts";
import { closeUpView, orderView, pointOf, thumbnailView, wholeView } from "./photo.ts";
import type { Screen } from "./screen.ts";

export function checkScreen(session: Session, entry: Checked): Screen {
  const { t } = session;
  const question = questionOf(session, entry);
  const skip = (kind: string) =>
    button(t.picture.skipPieces, () => leavePiecesOut(session, entry), kind);
  switch (question.about) {
    case "board":
      return boardScreen(session, entry);
    case "doubts":
      return doubtsScreen(session, entry);
    case "no-opening":
      return {
        name: question.about,
        sea: wholeView(session, entry),
        ask: t.picture.noOpening,
        hint: t.picture.noOpeningHint,
        onward: skip("primary"),
      };
    case "expansion": {
      const knights = () => chooseGame(session, entry, "cities-and-knights");
      const base = () => chooseGame(session, entry, null);
      return {
        name: question.about,
        sea: wholeView(session, entry),
        ask: t.picture.askGame,
        hint: t.picture.cityHint,
        answers: html`<div class="pairs">${button(t.expansions["cities-and-knights"], knights, "primary")}
          ${button(t.picture.baseGame, base)}</div>`,
      };
    }
    case "order": {
      const { ordered, open } = question;
      const choose = (piece: Piece) => chooseNext(session, entry, ordered, piece);
      const buttons = open.map(
        (piece) => html`<button class="button" @click=${() => choose(piece)}>
          ${pieceIcon(piece)}${pieceName(t, entry, piece)}</button>`,
      );
      return {
        name: `order ${ordered.length}`,
        sea: orderView(t, entry, ordered, open, choose),
        ask: ordered.length > 0 ? t.picture.askNext : t.picture.askFirst,
        hint: t.picture.orderHint,
        onward: skip(""),
        answers: html`<div class="pairs">${buttons}</div>`,
      };
    }
    default:
      return placeScreen(session, entry, question);
  }
}

function boardScreen(session: Session, entry: Checked): Screen {
  const { picture: t } = session.t;
  const { photo, pieces } = entry.picture;
  const pin = (picture: Pinning) => playEntry(session, { ...blankEntry(picture.size), picture });
  const clear = () => leavePiecesOut(session, entry);
  return {
    name: "board",
    sea: wholeView(session, entry),
    ask: t.askMatch,
    hint: photo ? t.matchHint : t.notKept,
    onward: button(t.matches, () => accept(session, entry), "primary", "check"),
    answers: html`<div class="beside">${photo ? asReadView(session.t, entry) : nothing}
      <div class="stack">${pictureButtons(session, "")}
        ${photo ? button(t.misplaced, () => pin(photo.pinning), "", "target") : nothing}
        ${pieces.length > 0 ? button(t.noPieces, clear, "", "close") : nothing}</div></div>`,
  };
}

/** One tap says yes to all our guesses. */
function doubtsScreen(session: Session, entry: Checked): Screen {
  const { t } = session;
  const { doubts, mayLackPiece, photo } = entry.picture;
  const places = doubts
    .map(placeOfDoubt)
    .filter((place, index, all) => all.findIndex((it) => isSamePlace(it, place)) === index);
  const cards = places.map(
    (place) => html`<button class="key" aria-label=${labelOf(t, entry, place)}
      @click=${() => pickPlace(session, entry, place)}>${thumbnailView(entry, place)}
      <span>${guessAt(t, entry, place)}</span></button>`,
  );
  const hint = places.length > 0 ? t.picture.doubtsHint : t.picture.missedHint;
  return {
    name: "doubts",
    sea: wholeView(session, entry),
    ask: places.length > 0 ? t.picture.askDoubts : t.picture.askMissed,
    hint: photo ? hint : t.picture.notKept,
    onward: button(t.picture.matches, () => accept(session, entry), "primary", "check"),
    answers: html`<div class="guesses">${cards}</div>
      ${mayLackPiece && places.length > 0 ? html`<p class="lead">${t.picture.askMissed} ${t.picture.missedHint}</p>` : nothing}`,
  };
}

/** A close-up of one hex, harbour or corner, with the keys that correct it. */
function placeScreen(session: Session, entry: Checked, place: Place): Screen {
  const { t } = session;
  const { about, index } = place;
  const { tiles, numbers, slots } = deduced(entry).implied;
  const give = (given: Answer) => answer(session, entry, given);
  const located = (buttons: View) =>
    html`<div class="beside">${asReadView(t, entry, pointOf(entry, place))}<div class="stack">${buttons}</div></div>`;
  const answers = {
    hex: () => html`${tileKeys(t, entry, give, tiles[index])}
      ${numberKeys(t, entry, tiles[index] !== "desert" && give, numbers[index])}`,
    harbor: () => html`${kindKeys(t, entry, give, slots.find(({ edge }) => edge === index)?.kind)}
      ${located(button(t.picture.otherHarbors, () => moveHarbors(session, entry)))}`,
    piece: () => pieceKeys(session, entry, index),
  };
  const keep = () => accept(session, entry);
  const onward = isDoubted(entry.picture, place)
    ? button(t.picture.cannotTell, keep)
    : button(t.entry.done, keep, "primary", "check");
  return {
    name: `${about} ${index}`,
    sea: closeUpView(t, entry, place),
    ask: t.picture.askPlace[about],
    hint: t.picture.guess(guessAt(t, entry, place)),
    onward: entry.picture.picked ? onward : nothing,
    answers: answers[about](),
  };
}

function pieceKeys(session: Session, entry: Checked, corner: number): View {
  const { t } = session;
  const piece = pieceOn(entry.picture, corner);
  const keys = COLORS.map(
    (color) => html`<button class="key ${color === piece?.color ? "guess" : ""}"
      @click=${() => setPiece(session, entry, corner, color)}>
      ${pieceIcon({ color, city: !!piece?.city })}<span>${t.colors[color]}</span></button>`,
  );
  const actions =
    piece &&
    html`<div class="keys actions">
      ${button(t.picture.noPiece, () => setPiece(session, entry, corner, null), "", "close")}
      <button class="button" aria-pressed=${piece.city} @click=${() => toggleCity(session, entry, piece)}>
        ${pieceIcon({ ...piece, city: true })}${t.picture.city}</button></div>`;
  return html`<div class="keys tokens colors">${keys}</div>${actions}`;
}
