// The element's events, and what its host has been told so far.

import { boardCode } from "../../../js/engine.ts";
import { guessResult } from "../session/puzzle.ts";
import type { Session } from "../session/session.ts";
import type { Placement } from "./api.ts";

export class Reporter {
  /** The codes of the positions that the host has been told of, and so may write back. */
  readonly reported = new Set<string>();
  /** The code of the position that the host knows to be on the board. */
  #known: string | null = null;
  /** A guess that waits for its grade. */
  #guess: Placement | null = null;

  constructor(readonly element: Element) {}

  /** Later, when the element is at rest and a script further down the page can be listening. */
  send(type: "change" | "place" | "advice" | "error", detail: unknown): void {
    const event = new CustomEvent(`osadnici-${type}`, { detail, bubbles: true, composed: true });
    const send = () => this.element.dispatchEvent(event);
    if (document.readyState !== "loading") queueMicrotask(send);
    else document.addEventListener("readystatechange", send, { once: true });
  }

  placed(session: Session, placement: Placement): void {
    if (session.isPuzzle) {
      if (this.#guess) this.send("place", this.#guess);
      this.#guess = placement;
    } else this.send("place", placement);
  }

  /** The first position is no news, nor is one that the host has set, which could start a loop. */
  given(session: Session, byHost: boolean): void {
    if (byHost || this.#known === null) this.#known = boardCode(session.game.board);
  }

  /** Sends whatever is due. A guess that is taken back before it is graded goes without a grade. */
  catchUp(session: Session): void {
    const result = this.#guess?.corner === session.ui.guess ? guessResult(session) : {};
    if (this.#guess && result) {
      this.send("place", { ...this.#guess, ...result });
      this.#guess = null;
    }
    const board = boardCode(session.game.board);
    if (this.#known === null || this.#known === board) return;
    this.#known = board;
    // The host asked for the daily puzzle, though it comes a moment later.
    if (session.game.mode.kind === "daily" && session.display !== "advisor") return;
    this.reported.add(board);
    this.send("change", { board });
  }
}
