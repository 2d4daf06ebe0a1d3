// What is left to ask about a board that was read, and what follows from each answer.

import type { Session } from "../session/session.ts";
import type { Answer, Entry } from "../state/entry.ts";
import type { Checking, Piece } from "../state/picture.ts";
import { page } from "./lent.ts";
import { continued, openingOf } from "./order.ts";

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
  const gap = page.gap(entry);
  if (gap) return { about: gap.wants, hex: gap.hex };
  const unnamed = page.deduced(entry).implied.slots.find(({ kind }) => !kind);
  if (unnamed && hasHarbors(picture)) return { about: "kind", edge: unnamed.edge };
  const draft = draftOf(session, entry);
  if (!draft) return { about: "strange" };
  return draft.open.length > 0 ? { about: "order", ...draft } : { about: "board" };
}

function draftOf({ game }: Session, entry: Checked) {
  const { pieces, ordered } = entry.picture;
  const opening = openingOf(entry, pieces, game.board.players);
  return opening && { players: opening.players, ...continued(opening.seats, pieces, ordered) };
}

/** On to the next question. After the last, the harbours are the keypad's if they were not found. */
export function advance(session: Session, entry: Checked): void {
  const isOver = entry.picture.accepted && questionOf(session, entry).about === "board";
  const draft = isOver && draftOf(session, entry);
  const next = changed(
    entry,
    draft ? { players: draft.players, ordered: draft.ordered } : { players: undefined },
  );
  if (!draft) page.enter(session, next);
  else if (hasHarbors(entry.picture)) page.finish(session, next);
  else page.enter(session, page.onStep(next, "harbors"));
}

/** What Enter does: it says yes to the board, or to the reader's guess. */
export function accept(session: Session, entry: Checked): void {
  const question = questionOf(session, entry);
  if (question.about === "board") advance(session, changed(entry, { accepted: true }));
  else if (question.about === "strange") leavePiecesOut(session, entry);
  else if (question.about === "hex") page.look(session, { ...entry, picked: null });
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
    const kind = page.HARBOR_KINDS.find((kind) => kind === (given === 3 ? "any" : given));
    if (kind) advance(session, { ...page.withKind(entry, question.edge, kind), picture });
  }
  const about = typeof given === "number" ? "number" : "tile";
  if (!("hex" in question) || given === "any" || ![about, "hex"].includes(question.about)) return;
  const { hex } = question;
  if (about === "number" && entry.tiles[hex] === "desert") return;
  // A chosen hex waits for its number after its resource.
  const next =
    typeof given === "number"
      ? { ...entry, numbers: entry.numbers.with(hex, given), picked: null }
      : { ...page.withTile(entry, hex, given), picked: given === "desert" ? null : entry.picked };
  const doubts = picture.doubts.filter((doubt) => doubt.hex !== hex || doubt.about !== about);
  advance(session, { ...next, picture: { ...picture, doubts } });
}
