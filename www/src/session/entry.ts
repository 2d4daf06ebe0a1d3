// What the user can do while entering a board.

import { type Entry, finished, firstUnknown, onStep, spiral } from "../state/entry.ts";
import { type Game, seatsOf, withEntered, withPlayers, withVillage } from "../state/game.ts";
import { type Checking, type Piece, pieceOn } from "../state/picture.ts";
import { withColor, withExpansion } from "../state/table.ts";
import type { Session } from "./session.ts";

/** An answer, which can be undone. */
export function playEntry(session: Session, entry: Entry | null): void {
  if (entry !== session.game.entry) session.play(session.game.with({ entry }));
}

/** A change of step or of the picked place, which undo passes over. */
export function amendEntry(session: Session, entry: Entry): void {
  session.amend(session.game.with({ entry }));
}

/**
 * The obvious next thing: take the spiral on offer, go to whatever is still open, or finish. A new
 * board ends only at its harbours, since the usual frame is a guess until the user has seen it.
 */
export function continueEntry(session: Session, entry: Entry): void {
  const { isNew, step, picked, picture } = entry;
  const go = entry === session.game.entry ? amendEntry : playEntry;
  const numbers = step === "hexes" && picked === null && spiral(entry);
  const unchecked = picture?.stage === "checking" && !picture.players;
  if (numbers) playEntry(session, onStep({ ...entry, numbers }, isNew ? "harbors" : "hexes"));
  else if (firstUnknown(entry) || unchecked) go(session, onStep(entry, "hexes"));
  else if (!finished(entry) || (isNew && step === "hexes")) go(session, onStep(entry, "harbors"));
  else finishEntry(session, entry);
}

/** A picture's pieces follow one by one, so that each can be taken back as if it had been tapped. */
export function finishEntry(session: Session, entry: Entry): void {
  const game = withEntered(session.game.with({ entry }));
  const { picture } = entry;
  const read = picture?.stage === "checking" && picture.players && !game.entry && picture;
  const pieces = read ? read.order.flatMap((corner) => pieceOn(read, corner) ?? []) : [];
  session.play(read && pieces.length > 0 ? withTableOf(game, read, pieces) : game);
  for (const { corner, road } of pieces) session.play(withVillage(session.game, corner, road));
}

/** Each seat gets the colour of the settlement that it placed first. */
function withTableOf(game: Game, { players, expansion }: Checking, pieces: Piece[]): Game {
  const seated = players ? withPlayers(game, players) : game;
  let table = expansion ? withExpansion(seated.table, expansion) : seated.table;
  seatsOf(seated).forEach((seat, turn) => {
    const color = pieces[turn]?.color;
    if (color) table = withColor(table, seat, color);
  });
  return seated.with({ table });
}
