// The element's public surface. Types only: the build ships this file as dist/element.d.ts.

import type { Advice, Board, Criterion, Problem, Seat } from "../../../js/index.ts";

/** A village that the user placed, moved or, in a puzzle, guessed. */
export interface Placement {
  corner: number;
  player: Seat;
  /** The code of the board with that village on it. */
  board: string;
}

/** `<osadnici-board>`. Each property mirrors its attribute, and null removes it. */
export interface OsadniciBoard extends HTMLElement {
  /** Anything that `advise` reads as a board. An object is kept as JSON. */
  get board(): string | null;
  set board(value: Board | string | null);
  get players(): number | null;
  set players(value: number | string | null);
  get player(): string | null;
  set player(value: Seat | null);
  get criterion(): string | null;
  set criterion(value: Criterion | 1 | 2 | 3 | null);
  get mode(): string | null;
  set mode(value: "advisor" | "diagram" | "puzzle" | null);
  get theme(): string | null;
  set theme(value: "auto" | "light" | "dark" | null);
}

declare global {
  interface HTMLElementTagNameMap {
    "osadnici-board": OsadniciBoard;
  }

  interface GlobalEventHandlersEventMap {
    "osadnici-place": CustomEvent<Placement>;
    "osadnici-advice": CustomEvent<Advice>;
    "osadnici-error": CustomEvent<Problem>;
  }
}
