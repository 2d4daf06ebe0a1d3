// Each question about a board that was read: what is shown of the picture, and how to answer.

import { html, nothing } from "lit/html.js";
import { village } from "../../art/pieces.ts";
import { harborPoints, hexPoint } from "../../art/places.ts";
import {
  accept,
  advance,
  answer,
  type Checked,
  changed,
  leavePiecesOut,
  questionOf,
} from "../../session/checking.ts";
import { playEntry } from "../../session/entry.ts";
import type { Session } from "../../session/session.ts";
import { layoutFor } from "../../state/board.ts";
import type { Answer } from "../../state/entry.ts";
import { blankEntry, deduced } from "../../state/entry.ts";
import type { Piece } from "../../state/picture.ts";
import { hexName } from "../../text/names.ts";
import { hexPlace } from "../../text/places.ts";
import { button } from "../controls.ts";
import { pictureButtons } from "../entry/camera.ts";
import { kindKeys, numberKeys, tileKeys } from "../entry/keypad.ts";
import { oursView } from "./as-read.ts";
import { harborView, hexView, pieceName, piecesView, wholeView } from "./photo.ts";
import type { Screen } from "./screen.ts";

export function checkScreen(session: Session, entry: Checked): Screen {
  const { t } = session;
  const question = questionOf(session, entry);
  const give = (given: Answer) => answer(session, entry, given);
  const skip = (kind: string) =>
    button(t.picture.skipPieces, () => leavePiecesOut(session, entry), kind);
  switch (question.about) {
    case "board":
      return boardScreen(session, entry);
    case "kind": {
      const { sign } = harborPoints(layoutFor(entry), question.edge);
      const elsewhere = () => advance(session, changed(entry, { signs: {} }));
      return {
        name: `kind ${question.edge}`,
        sea: harborView(session, entry, question.edge),
        ask: t.picture.askKind,
        answers: html`${kindKeys(t, entry, give)}<div class="beside">${oursView(session, entry, sign)}
          <div class="stack">${button(t.picture.otherHarbors, elsewhere)}</div></div>`,
      };
    }
    case "order": {
      const { ordered, open } = question;
      const choose = (piece: Piece) =>
        advance(session, changed(entry, { ordered: [...ordered, piece] }));
      const buttons = open.map(
        (piece) => html`<button class="button" @click=${() => choose(piece)}>
          <svg class="pawn" viewBox="-38 -44 76 78" aria-hidden="true">${village("", piece.color)}</svg>
          ${pieceName(session, entry, piece)}</button>`,
      );
      return {
        name: `order ${ordered.length}`,
        sea: piecesView(session, entry, ordered, open, choose),
        ask: ordered.length > 0 ? t.picture.askNext : t.picture.askFirst,
        hint: t.picture.orderHint,
        onward: skip(""),
        answers: html`<div class="pairs">${buttons}</div>`,
      };
    }
    case "strange":
      return {
        name: "strange",
        sea: piecesView(session, entry, [], entry.picture.pieces, null),
        ask: t.picture.strange,
        hint: t.picture.strangeHint,
        onward: skip("primary"),
      };
    default:
      return hexScreen(session, entry, question.hex, question.about);
  }
}

function boardScreen(session: Session, entry: Checked): Screen {
  const { picture: t } = session.t;
  const { doubts, pinning, pieces } = entry.picture;
  const pin = () => playEntry(session, { ...blankEntry(pinning.size), picture: pinning });
  const clear = () => playEntry(session, changed(entry, { pieces: [], ordered: [] }));
  return {
    name: "board",
    sea: wholeView(session, entry),
    ask: t.askMatch,
    hint: `${t.matchHint} ${doubts.length > 0 ? t.doubts(doubts.length) : ""}`,
    onward: button(t.matches, () => accept(session, entry), "primary", "check"),
    answers: html`<div class="beside">${oursView(session, entry)}
      <div class="stack">${pictureButtons(session, "")}${button(t.misplaced, pin, "", "target")}
        ${pieces.length > 0 ? button(t.noPieces, clear, "", "close") : nothing}</div></div>`,
  };
}

function hexScreen(
  session: Session,
  entry: Checked,
  hex: number,
  about: "tile" | "number" | "hex",
): Screen {
  const { t } = session;
  const { tiles, numbers } = deduced(entry).implied;
  const layout = layoutFor(entry);
  const [tile, number] = [tiles[hex], numbers[hex]];
  const give = (given: Answer) => answer(session, entry, given);
  const guess = tile ? t.picture.guess(hexName(t, tile, number)) : "";
  return {
    name: `${about} ${hex}`,
    sea: hexView(session, entry, hex),
    ask: { tile: t.picture.askTile, number: t.picture.askNumber, hex: t.entry.askFix }[about],
    hint: `${guess} (${hexPlace(t, layout, hex)})`,
    onward:
      about === "hex"
        ? button(t.entry.done, () => accept(session, entry), "primary", "check")
        : nothing,
    answers: html`${about === "number" ? nothing : tileKeys(t, entry, give, tile)}
      ${about === "tile" ? nothing : numberKeys(t, entry, tile !== "desert" && give, number)}
      ${about === "hex" ? nothing : html`<div class="beside">${oursView(session, entry, hexPoint(layout, hex))}</div>`}`,
  };
}
