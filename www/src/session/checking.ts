// What is left to ask about a board that was read, and what follows from each answer.

import { pieceOrder } from "../../../js/engine.ts";
import { at, HARBOR_KINDS } from "../state/board.ts";
import type { Answer, Entry } from "../state/entry.ts";
import { deduced, firstUnknown, onStep, withKind, withTile } from "../state/entry.ts";
import type { Checking, Piece } from "../state/picture.ts";
import { amendEntry, finishEntry, playEntry } from "./entry.ts";
import type { Session } from "./session.ts";

export type Checked = Entry & { readonly picture: Checking };

export type Question =
  /** `hex` is one that the user chose, and takes either answer. */
  | { readonly about: "tile" | "number" | "hex"; readonly hex: number }
  | { readonly about: "kind"; readonly edge: number }
  | { readonly about: "order"; readonly ordered: readonly Piece[]; readonly open: readonly Piece[] }
  | { readonly about: "strange" }
  /** The whole board, when the user has yet to look it over or nothing else is left. */
  | { readonly about: "board" };

export function isChecked(entry: Entry): entry is Checked {
  return entry.picture?.stage === "checking";
}

export function changed(entry: Checked, change: Partial<Checking>): Checked {
  return { ...entry, picture: { ...entry.picture, ...change } };
}

export function hasHarbors({ signs }: Checking): boolean {
  return Object.keys(signs).length > 0;
}

export function questionOf(session: Session, entry: Checked): Question {
  const { picked, picture } = entry;
  if (picked !== null) return { about: "hex", hex: picked };
  if (!picture.accepted) return { about: "board" };
  const doubt = picture.doubts.find(
    ({ about, hex }) => about === "tile" || entry.tiles[hex] !== "desert",
  );
  if (doubt) return doubt;
  const missing = firstUnknown(entry);
  if (missing) return { about: missing.wants, hex: missing.hex };
  const unnamed = deduced(entry).implied.slots.find(({ kind }) => !kind);
  if (unnamed && hasHarbors(picture)) return { about: "kind", edge: unnamed.edge };
  const draft = draftOf(session, entry);
  if (!draft) return { about: "strange" };
  return draft.open.length > 0 ? { about: "order", ...draft } : { about: "board" };
}

function draftOf({ game }: Session, entry: Checked) {
  const { pieces, ordered } = entry.picture;
  const seen = pieces.map((piece) => ({ ...piece, city: false }));
  const chosen = ordered.map((piece) => pieces.indexOf(piece));
  const order = pieceOrder(entry.tiles.length, seen, game.board.players, chosen);
  const named = (indices: number[]) => indices.map((index) => at(pieces, index));
  return order && { ...order, ordered: named(order.ordered), open: named(order.open) };
}

/** On to the next question. After the last, the harbours are the keypad's if they were not found. */
export function advance(session: Session, entry: Checked): void {
  const isOver = entry.picture.accepted && questionOf(session, entry).about === "board";
  const draft = isOver && draftOf(session, entry);
  const next = changed(
    entry,
    draft ? { players: draft.players, ordered: draft.ordered } : { players: undefined },
  );
  if (!draft) playEntry(session, next);
  else if (hasHarbors(entry.picture)) finishEntry(session, next);
  else playEntry(session, onStep(next, "harbors"));
}

/** What Enter does: it says yes to the board, or to the reader's guess. */
export function accept(session: Session, entry: Checked): void {
  const question = questionOf(session, entry);
  if (question.about === "board") advance(session, changed(entry, { accepted: true }));
  else if (question.about === "strange") leavePiecesOut(session, entry);
  else if (question.about === "hex") amendEntry(session, { ...entry, picked: null });
  else if ("hex" in question) {
    const guess = (question.about === "tile" ? entry.tiles : entry.numbers)[question.hex];
    if (guess) answer(session, entry, guess);
  }
}

export function leavePiecesOut(session: Session, entry: Checked): void {
  advance(session, changed(entry, { pieces: [], ordered: [] }));
}

/** An answer that does not fit the question changes nothing. */
export function answer(session: Session, entry: Checked, given: Answer): void {
  const question = questionOf(session, entry);
  const { picture } = entry;
  if (question.about === "kind") {
    const kind = HARBOR_KINDS.find((kind) => kind === (given === 3 ? "any" : given));
    if (kind) advance(session, { ...withKind(entry, question.edge, kind), picture });
  }
  const about = typeof given === "number" ? "number" : "tile";
  if (!("hex" in question) || given === "any" || ![about, "hex"].includes(question.about)) return;
  const { hex } = question;
  if (about === "number" && entry.tiles[hex] === "desert") return;
  // A chosen hex waits for its number after its resource.
  const next =
    typeof given === "number"
      ? { ...entry, numbers: entry.numbers.with(hex, given), picked: null }
      : { ...withTile(entry, hex, given), picked: given === "desert" ? null : entry.picked };
  const doubts = picture.doubts.filter((doubt) => doubt.hex !== hex || doubt.about !== about);
  advance(session, { ...next, picture: { ...picture, doubts } });
}
