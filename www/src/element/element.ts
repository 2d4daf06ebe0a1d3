// <osadnici-board>: joins attributes, a session and the views in a shadow root.

import { retainThinker } from "../engine/thinker.ts";
import { createSession } from "../session/create.ts";
import type { Session } from "../session/session.ts";
import { styleSheet } from "../styles/sheet.ts";
import { draw } from "../view/draw.ts";
import type { OsadniciBoard } from "./api.ts";
import { applyAttributes, attributeText, MIRRORED } from "./attributes.ts";
import { applyLanguage } from "./language.ts";
import { Reporter } from "./reporter.ts";

const TAG = "osadnici-board";

const sessions = new WeakMap<Element, Session>();

/** For our own pages, which may do more than a host can. */
export function sessionOf(element: OsadniciBoard): Session | undefined {
  return sessions.get(element);
}

/** Does nothing on a server, or when another copy of the script got there first. */
export function defineElement(): void {
  if (typeof customElements === "undefined" || customElements.get(TAG)) return;

  class BoardElement extends HTMLElement {
    static observedAttributes = [...MIRRORED, "lang"];

    // First, so that where WebAssembly is forbidden the host's fallback content stays in view.
    readonly #session: Session = createSession({
      changed: () => this.#update(),
      placed: (placement) => this.#reporter.placed(this.#session, placement),
      // A copy, so that a listener cannot change what other boards remember.
      advised: (advice) => this.#reporter.send("advice", structuredClone(advice)),
      failed: (problem) => this.#reporter.send("error", problem),
    });
    readonly #root = this.attachShadow({ mode: "open" });
    readonly #reporter = new Reporter(this);
    /** Attributes that have changed and have not yet been applied. */
    readonly #changed = new Set<string>();
    /** Whether the first drawing waits for its language. */
    #waiting = false;
    #unread = false;
    #due = false;
    #release: (() => void) | null = null;

    constructor() {
      super();
      sessions.set(this, this.#session);
    }

    attributeChangedCallback(name: string, before: string | null, now: string | null): void {
      if (before === now) return;
      this.#changed.add(name);
      this.#unread = true;
      this.#update();
    }

    connectedCallback(): void {
      // A property set before the script loaded hides ours.
      for (const name of MIRRORED.filter((name) => Object.hasOwn(this, name))) {
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#root.adoptedStyleSheets = [styleSheet(this.ownerDocument)];
      this.#release ??= retainThinker();
      this.#unread = true;
      this.#update();
    }

    disconnectedCallback(): void {
      this.#session.stopThinking();
      this.#release?.();
      this.#release = null;
    }

    /** Many changes in a row, such as attributes that only make sense together, count as one. */
    #update(): void {
      if (this.#due) return;
      this.#due = true;
      queueMicrotask(async () => {
        try {
          do {
            if (this.isConnected && this.#unread) this.#read();
            // The session posts its job in the next microtask, so the worker thinks while we draw.
            await Promise.resolve();
          } while (this.isConnected && this.#unread);
        } finally {
          this.#due = false;
        }
        if (!this.isConnected) return;
        this.#reporter.catchUp(this.#session);
        if (!this.#waiting) draw(this.#session, this.#root);
      });
    }

    #read(): void {
      this.#unread = false;
      const language = applyLanguage(this, this.#session);
      this.#waiting = language !== null && !this.#root.firstElementChild;
      language?.then(() => {
        this.#waiting = false;
        this.#update();
      });

      const changed = this.#changed;
      const { reported } = this.#reporter;
      if (!applyAttributes(this, this.#session, { changed, reported })) return;
      this.#reporter.given(this.#session, changed.has("board") || changed.has("mode"));
      changed.clear();
      this.#session.startThinking();
    }
  }

  for (const name of MIRRORED) {
    Object.defineProperty(BoardElement.prototype, name, {
      configurable: true,
      get(this: Element) {
        const value = this.getAttribute(name);
        return name === "players" && value !== null ? Number(value) : value;
      },
      set(this: Element, value: unknown) {
        if (value === null || value === undefined) this.removeAttribute(name);
        else this.setAttribute(name, attributeText(value));
      },
    });
  }
  customElements.define(TAG, BoardElement);
}
