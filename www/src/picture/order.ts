// In which order the settlements of a picture were placed. The engine knows whose turn each is.

import type { Seat } from "../../../js/engine.ts";
import type { Entry } from "../state/entry.ts";
import type { Piece } from "../state/picture.ts";
import { page } from "./lent.ts";

export interface Opening {
  readonly players: number;
  /** Who placed each of the pieces, in turn. */
  readonly seats: readonly Seat[];
}

/** A table whose draft could have left these pieces, of the `usual` size if that will do. */
export function openingOf(entry: Entry, pieces: readonly Piece[], usual: number): Opening | null {
  const { minPlayers, seats } = page.layoutFor(entry);
  const sizes = seats.map((_, index) => index + 1).filter((size) => size >= minPlayers);
  const board = {
    hexes: page.deduced({ ...entry, slots: [] }).whole?.hexes,
    villages: pieces.map(({ corner }) => corner),
    roads: pieces.map(({ road }) => road),
  };
  const colors = tally(pieces.map(({ color }) => color));
  for (const players of [usual, ...sizes]) {
    try {
      const seats = page.survey({ ...board, players }).order.slice(0, pieces.length);
      if (tally(seats) === colors) return { players, seats };
    } catch {
      // Too many for this table, or too close for any.
    }
  }
  return null;
}

function count<T>(items: readonly T[], item: T | undefined): number {
  return items.filter((other) => other === item).length;
}

/** How often things occur, whatever they are. */
function tally<T>(items: readonly T[]): string {
  return String(items.map((item) => count(items, item)).sort());
}

/** The order as far as it is forced, and the pieces that could come next. */
export function continued(
  seats: Opening["seats"],
  pieces: readonly Piece[],
  ordered: readonly Piece[],
): { ordered: readonly Piece[]; open: Piece[] } {
  const seat = seats[ordered.length];
  const own = seat && ordered[seats.indexOf(seat)]?.color;
  const colors = pieces.map(({ color }) => color);
  const isNew = ({ color }: Piece) =>
    ordered.every((other) => other.color !== color) && count(colors, color) === count(seats, seat);
  const open = pieces.filter(
    (piece) => !ordered.includes(piece) && (own ? piece.color === own : isNew(piece)),
  );
  return open.length === 1 ? continued(seats, pieces, [...ordered, ...open]) : { ordered, open };
}
