// What a session tells the element that holds it.

import type { Advice, Problem, Seat } from "../../../js/engine.ts";

export interface Owner {
  /** The game or anything shown of it has changed. */
  changed(): void;
  placed(placement: { corner: number; player: Seat; board: string }): void;
  advised(advice: Advice): void;
  failed(problem: Problem): void;
}
