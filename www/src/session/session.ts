// One board's state over time. It keeps the advice up to date and tells its listener of each change.

import type { Advice, Problem, Seat } from "../../../js/engine.ts";
import { type Insight, insightOf, publishedAdvice } from "../engine/insight.ts";
import { type Game, newGame } from "../state/game.ts";
import { amend, begin, type History, push, redo, undo } from "../state/history.ts";
import type { Recent } from "../state/recent.ts";
import { shownGame } from "../state/study.ts";
import { AT_REST, FIRST_UI, problemOf, type Trouble, type Ui } from "../state/ui.ts";
import { type Text, textOf } from "../text/language.ts";

/** What a session tells the element that holds it. */
export interface Listener {
  /** The game or anything shown of it has changed. */
  changed(): void;
  placed(placement: { corner: number; player: Seat; board: string }): void;
  advised(advice: Advice): void;
  failed(problem: Problem): void;
}

/** What our own pages add to a board. One that is embedded in another site has none of it. */
export interface Site {
  /** The folder that holds the site. */
  readonly address: URL;
  /** Given on the main page, where the user rather than a host chooses language and theme. */
  prefer?(attribute: "lang" | "theme", value: string): void;
  /** Writes the game to the address and to storage. */
  keep?(game: Game): void;
  readonly recent?: Recent;
}

/** Work that follows once the advice for a game is in. `signal` is aborted when the game changes. */
export type Task = (session: Session, signal: AbortSignal) => void | Promise<void>;

export class Session {
  history: History<Game> = begin(newGame());
  ui: Ui = FIRST_UI;
  /** The latest that is known. It is for an earlier game while the engine thinks. */
  insight: Insight | null = null;
  site: Site | null = null;
  #watchers: (() => void)[] = [];
  #thinking: AbortController | null = null;

  constructor(
    readonly listener: Listener,
    readonly tasks: readonly Task[],
  ) {}

  get game(): Game {
    return this.history.now;
  }

  /** What the board shows: the game, or the earlier position or side line that is being studied. */
  get shown(): Game {
    return shownGame(this.game, this.ui.study);
  }

  get t(): Text {
    return textOf(this.ui.language);
  }

  /** The insight, if it is for the game on the board. */
  get fresh(): Insight | null {
    return this.insight?.game === this.shown ? this.insight : null;
  }

  /** How much is drawn: the whole advisor with its bar and menu, or one of a host's small forms. */
  get display(): "advisor" | "diagram" | "puzzle" {
    const { mode } = this.game;
    if (mode.kind === "daily" && mode.source === "host") return "puzzle";
    return mode.kind === "puzzle" || mode.kind === "diagram" ? mode.kind : "advisor";
  }

  /** Whether a tap on a corner is a guess, which leaves the game as it was. */
  get isPuzzle(): boolean {
    return this.game.mode.kind === "puzzle" || this.game.mode.kind === "daily";
  }

  /** Whether the advice is being kept from the user. */
  get adviceHidden(): boolean {
    const { kind } = this.game.mode;
    if (this.ui.study) return this.ui.study.kind === "retry";
    if (kind === "diagram") return this.ui.diagram.adviceHidden;
    return this.isPuzzle ? this.ui.guess === null : kind === "practice";
  }

  /** The seat that a tap on a corner builds for, when it builds at all. */
  builder(next: Seat | null): Seat | null {
    const { mode } = this.shown;
    return mode.kind === "practice" && next !== mode.seat ? null : next;
  }

  /** Changes the game, as a step that can be undone. */
  play(game: Game): void {
    if (game !== this.game) this.#setHistory(push(this.history, game));
  }

  /** Changes the game without a step of its own, so that undo passes over the change. */
  amend(game: Game): void {
    this.#setHistory(amend(this.history, game));
  }

  /** Changes the game, and forgets all steps before it. */
  reset(game: Game): void {
    this.#setHistory(begin(game));
  }

  undo(): void {
    if (this.history.past.length > 0) this.#setHistory(undo(this.history));
  }

  redo(): void {
    if (this.history.future.length > 0) this.#setHistory(redo(this.history));
  }

  #setHistory(history: History<Game>): void {
    this.history = history;
    this.show(AT_REST);
    this.site?.keep?.(this.game);
    if (this.#thinking) this.startThinking();
  }

  show(change: Partial<Ui>): void {
    const wasHidden = this.adviceHidden;
    this.ui = { ...this.ui, ...change };
    this.listener.changed();
    for (const watcher of this.#watchers) watcher();
    if (wasHidden) this.#announce();
  }

  /** Calls `watcher` whenever the game or the view of it changes, until `signal` is aborted. */
  watch(watcher: () => void, signal?: AbortSignal): void {
    this.#watchers.push(watcher);
    signal?.addEventListener("abort", () => {
      this.#watchers = this.#watchers.filter((other) => other !== watcher);
    });
  }

  fail(during: Trouble["during"], error: unknown): void {
    const problem = problemOf(error);
    if (during === "attribute") this.stopThinking();
    this.show({ trouble: { during, problem } });
    this.listener.failed(problem);
  }

  /** Asks the engine about this game and runs the tasks, and so for each later game. */
  startThinking(): void {
    this.stopThinking();
    this.#thinking = new AbortController();
    const { signal } = this.#thinking;
    this.#think(signal).catch((error) => signal.aborted || this.fail("other", error));
  }

  stopThinking(): void {
    this.#thinking?.abort();
    this.#thinking = null;
  }

  async #think(signal: AbortSignal): Promise<void> {
    if (this.game.entry) return;
    if (!this.fresh) {
      const insight = await insightOf(this.shown, signal);
      signal.throwIfAborted();
      this.insight = insight;
      this.listener.changed();
      this.#announce();
    }
    for (const task of this.tasks) {
      signal.throwIfAborted();
      await task(this, signal);
    }
  }

  #announce(): void {
    const { fresh, ui, adviceHidden } = this;
    const signal = this.#thinking?.signal;
    if (!fresh || !signal || ui.study || adviceHidden) return;
    publishedAdvice(fresh, signal).then(
      (advice) => this.listener.advised(advice),
      (error) => signal.aborted || this.fail("other", error),
    );
  }
}
