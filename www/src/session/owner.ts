// What a session tells the element that holds it.

import type { Advice, Grade, Problem, Seat } from "../../../js/engine.ts";

/** A guess comes with the rest. */
interface Placed {
  corner: number;
  player: Seat;
  board: string;
  grade?: Grade | null;
  rank?: number;
  correct?: boolean;
}

export interface Owner {
  /** The game or anything shown of it has changed. */
  changed(): void;
  placed(placement: Placed): void;
  advised(advice: Advice): void;
  failed(problem: Problem): void;
}
