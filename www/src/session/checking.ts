// What is left to ask about a board that was read from a picture, and what follows from each answer.

import { type HarborKind, pieceOrder, type Rules } from "../../../js/engine.ts";
import { at, HARBOR_KINDS } from "../state/board.ts";
import {
  type Answer,
  deduced,
  type Entry,
  firstUnknown,
  onStep,
  withKind,
  withTile,
} from "../state/entry.ts";
import {
  type Checking,
  type Doubt,
  isDoubted,
  isSamePlace,
  type Piece,
  type Place,
  pieceOn,
  placeOfDoubt,
} from "../state/picture.ts";
import type { Color } from "../state/table.ts";
import { amendEntry, finishEntry, playEntry } from "./entry.ts";
import type { Session } from "./session.ts";

export type Checked = Entry & { readonly picture: Checking };

export type Question =
  /** One that the user chose to correct, or that has no guess. */
  | Place
  /** The whole board, when the user has yet to look it over or nothing else is left. */
  | { readonly about: "board" }
  /** All that is in doubt, side by side. */
  | { readonly about: "doubts" }
  | { readonly about: "no-opening" }
  | { readonly about: "expansion" }
  | {
      readonly about: "order";
      readonly ordered: readonly Piece[];
      readonly open: readonly Piece[];
    };

export function isChecked(entry: Entry): entry is Checked {
  return entry.picture?.stage === "checking";
}

function changed(entry: Checked, change: Partial<Checking>): Checked {
  return { ...entry, picture: { ...entry.picture, ...change } };
}

export function questionOf(session: Session, entry: Checked): Question {
  const { picked, accepted, doubts, mayLackPiece, harborsFound, expansion } = entry.picture;
  if (picked) return picked;
  if (!accepted) return { about: "board" };
  const missing = firstUnknown(entry);
  if (missing) return { about: "hex", index: missing.hex };
  const unnamed = deduced(entry).implied.slots.find(({ kind }) => !kind);
  if (unnamed && harborsFound) return { about: "harbor", index: unnamed.edge };
  if (doubts.length > 0 || mayLackPiece) return { about: "doubts" };
  const draft = draftOf(session, entry);
  if (!draft) return { about: "no-opening" };
  if (draft.hasCity && !expansion && !session.game.table.rules?.expansion) {
    return { about: "expansion" };
  }
  return draft.open.length > 0 ? { about: "order", ...draft } : { about: "board" };
}

function draftOf({ game }: Session, { tiles, picture: { pieces, order } }: Checked) {
  const chosen = order.map((corner) => pieces.findIndex((piece) => piece.corner === corner));
  const draft = pieceOrder(tiles.length, pieces, game.board.players, chosen);
  const named = (indices: number[]) => indices.map((index) => at(pieces, index));
  return draft && { ...draft, ordered: named(draft.ordered), open: named(draft.open) };
}

/** On to the next question. After the last, harbours that were not found are asked for by keys. */
function advance(session: Session, entry: Checked): void {
  const isOver = entry.picture.accepted && questionOf(session, entry).about === "board";
  const draft = isOver && draftOf(session, entry);
  const order = draft ? draft.ordered.map(({ corner }) => corner) : entry.picture.order;
  const next = changed(entry, { players: draft ? draft.players : undefined, order });
  if (!draft) playEntry(session, next);
  else if (entry.picture.harborsFound) finishEntry(session, next);
  else playEntry(session, onStep(next, "harbors"));
}

/** Opens a place for correction. */
export function pickPlace(session: Session, entry: Checked, picked: Place): void {
  amendEntry(session, changed(entry, { picked }));
}

/** Closes a place. Our guess stays if the user cannot tell, and is no longer in doubt. */
function settled(entry: Checked, place: Place): Checked {
  const doubts = entry.picture.doubts.filter((doubt) => !isSamePlace(placeOfDoubt(doubt), place));
  return changed(entry, { doubts, picked: null });
}

/** The obvious answer, which Enter gives too: yes to what is shown. */
export function accept(session: Session, entry: Checked): void {
  const question = questionOf(session, entry);
  const { about } = question;
  if (about === "board") advance(session, changed(entry, { accepted: true }));
  else if (about === "doubts")
    advance(session, changed(entry, { doubts: [], mayLackPiece: false }));
  else if (about === "no-opening") leavePiecesOut(session, entry);
  else if (about === "expansion") chooseGame(session, entry, "cities-and-knights");
  else if ("index" in question && entry.picture.picked) advance(session, settled(entry, question));
}

/** What a key says of a hex or a harbour. An answer that does not fit changes nothing. */
export function answer(session: Session, entry: Checked, given: Answer): void {
  const question = questionOf(session, entry);
  if (question.about === "harbor") {
    const kind = HARBOR_KINDS.find((kind) => kind === (given === 3 ? "any" : given));
    if (kind) advance(session, withHarbor(entry, question.index, kind));
  }
  if (question.about !== "hex" || given === "any") return;
  const hex = question.index;
  if (typeof given === "number") {
    if (entry.tiles[hex] === "desert") return;
    advance(session, settled({ ...entry, numbers: entry.numbers.with(hex, given) }, question));
    return;
  }
  const next = { ...withTile(entry, hex, given), picture: entry.picture };
  const doubted = entry.picture.doubts.filter((it) => isSamePlace(placeOfDoubt(it), question));
  const isOnlyDoubt = String(doubted.map(({ about }) => about)) === "tile";
  // Any other hex waits for its number after its resource.
  const isDone = given === "desert" || (isOnlyDoubt && next.numbers[hex] !== null);
  advance(session, isDone ? settled(next, question) : next);
}

/**
 * Two signs are usually mistaken for each other. So if the box has no more of this kind, a harbour in
 * doubt that was read as it takes the old kind, and stays in doubt.
 */
function withHarbor(entry: Checked, edge: number, kind: HarborKind): Checked {
  const { picture } = entry;
  const old = entry.slots.find((slot) => slot.edge === edge)?.kind;
  let next = withKind(entry, edge, kind);
  const other = entry.slots.find(
    (slot) => slot.kind === kind && isDoubted(picture, { about: "harbor", index: slot.edge }),
  );
  const isTooMany = at(deduced(next).kindsLeft, HARBOR_KINDS.indexOf(kind)) < 0;
  if (old && other && isTooMany) next = withKind(next, other.edge, old);
  return settled({ ...next, picture }, { about: "harbor", index: edge });
}

/** Goes to the keys with which harbours are moved, added and removed. */
export function moveHarbors(session: Session, entry: Checked): void {
  const doubts = entry.picture.doubts.filter(({ about }) => about !== "harbor");
  playEntry(session, onStep(changed(entry, { doubts, picked: null }), "harbors"));
}

/** Adds or recolours the piece on a corner, or with null removes it. */
export function setPiece(
  session: Session,
  entry: Checked,
  corner: number,
  color: Color | null,
): void {
  const old = pieceOn(entry.picture, corner) ?? { corner, road: null, city: false };
  const others = entry.picture.pieces.filter((piece) => piece !== old);
  const pieces = color ? [...others, { ...old, color }] : others;
  const next = changed(entry, {
    pieces: pieces.toSorted((a, b) => a.corner - b.corner),
    order: [],
  });
  advance(session, settled(next, { about: "piece", index: corner }));
}

export function toggleCity(session: Session, entry: Checked, toggled: Piece): void {
  const toggle = (piece: Piece) => (piece === toggled ? { ...piece, city: !piece.city } : piece);
  playEntry(session, changed(entry, { pieces: entry.picture.pieces.map(toggle), order: [] }));
}

export function leavePiecesOut(session: Session, entry: Checked): void {
  const doubts = entry.picture.doubts.filter(({ about }: Doubt) => about !== "piece");
  advance(session, changed(entry, { pieces: [], order: [], doubts, mayLackPiece: false }));
}

/** In the base game, what looked like a city is a settlement. */
export function chooseGame(session: Session, entry: Checked, expansion: Rules["expansion"]): void {
  const pieces = entry.picture.pieces.map((piece) => ({ ...piece, city: false }));
  advance(session, changed(entry, expansion ? { expansion } : { pieces }));
}

/** Says which piece came after those that are `ordered`. */
export function chooseNext(
  session: Session,
  entry: Checked,
  ordered: readonly Piece[],
  next: Piece,
): void {
  advance(session, changed(entry, { order: [...ordered, next].map(({ corner }) => corner) }));
}
