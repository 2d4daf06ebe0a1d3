// One board's state over time. It keeps the advice up to date and tells its owner of each change.

import type { Seat } from "../../../js/engine.ts";
import { type Insight, study } from "../engine/insight.ts";
import { type AdvisedRoads, advisedRoads } from "../engine/roads.ts";
import { type Game, newGame } from "../state/game.ts";
import { begin, type History, push } from "../state/history.ts";
import { problemOf, type Trouble } from "../state/input-ui.ts";
import { AT_REST, FIRST_UI, type Ui } from "../state/ui.ts";
import { type Text, textOf } from "../text/language.ts";
import type { Owner } from "./owner.ts";
import { practise } from "./practice.ts";
import { settleDaily } from "./puzzle.ts";
import type { Site } from "./site.ts";

export class Session {
  history: History<Game> = begin(newGame());
  ui: Ui = FIRST_UI;
  /** The latest that is known. It is for an earlier game while the engine thinks. */
  insight: Insight | null = null;
  advisedRoads: AdvisedRoads = new Map();
  site: Site | null = null;
  #watchers: (() => void)[] = [];
  #thinking: AbortController | null = null;

  constructor(readonly owner: Owner) {}

  get game(): Game {
    return this.history.now;
  }

  get t(): Text {
    return textOf(this.ui.language);
  }

  /** The insight, if it is for the game on the board. */
  get fresh(): Insight | null {
    return this.insight?.game === this.game ? this.insight : null;
  }

  /** Whether a tap on a corner is a guess, which leaves the game as it was. */
  get puzzle(): boolean {
    return this.ui.mode === "puzzle" || this.game.daily !== null;
  }

  /** Whether the advice is being kept from the user until they have picked. */
  get secret(): boolean {
    if (this.ui.mode === "diagram") return this.ui.diagram.adviceHidden;
    return this.puzzle ? this.ui.guess === null : this.game.practice;
  }

  /** The seat that a tap on a corner builds for, when it builds at all. */
  builder(next: Seat | null): Seat | null {
    return this.game.practice && next !== this.game.player ? null : next;
  }

  /** Changes the game, as a step that can be undone. */
  play(game: Game): void {
    if (game !== this.game) this.travel(push(this.history, game));
  }

  travel(history: History<Game>): void {
    this.history = history;
    this.show(AT_REST);
    this.site?.keep?.(this.game);
    if (this.#thinking) this.wake();
  }

  show(change: Partial<Ui>): void {
    const wasSecret = this.secret;
    this.ui = { ...this.ui, ...change };
    this.owner.changed();
    for (const watcher of this.#watchers) watcher();
    if (wasSecret) this.#announce();
  }

  /** Calls `watcher` whenever the game or the view of it changes. */
  watch(watcher: () => void): void {
    this.#watchers.push(watcher);
  }

  fail(during: Trouble["during"], error: unknown): void {
    const problem = problemOf(error);
    if (during === "attribute") this.sleep();
    this.show({ trouble: { during, problem } });
    this.owner.failed(problem);
  }

  /** Thinks about this game, and about each later one until `sleep`. */
  wake(): void {
    this.sleep();
    this.#thinking = new AbortController();
    const { signal } = this.#thinking;
    this.#think(signal).catch((error) => signal.aborted || this.fail("other", error));
  }

  sleep(): void {
    this.#thinking?.abort();
    this.#thinking = null;
  }

  async #think(signal: AbortSignal): Promise<void> {
    const { game } = this;
    if (game.entry) return;
    if (!this.fresh) {
      if (this.ui.mode === "advisor" && !this.secret) {
        const roads = await advisedRoads(game, signal);
        signal.throwIfAborted();
        this.advisedRoads = roads;
        this.owner.changed();
      }
      const insight = await study(game, signal);
      signal.throwIfAborted();
      this.insight = insight;
      this.owner.changed();
      this.#announce();
    }
    settleDaily(this);
    await practise(this, signal);
  }

  #announce(): void {
    if (this.fresh && !this.secret) this.owner.advised(this.fresh.advice);
  }
}
