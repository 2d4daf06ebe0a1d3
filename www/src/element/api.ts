// The element's public surface. Types only: the build ships this file as dist/element.d.ts.

import type { Advice, BoardInput, Criterion, Params, Problem, Seat } from "../../../js/index.ts";
import type { DiagramOptions } from "../svg/api.ts";

/** A village that the user placed, moved or, in a puzzle, guessed. */
export interface Placement {
  corner: number;
  player: Seat;
  /** The code of the board with that village on it. */
  board: string;
  /** Of a guess: the engine's grade. Under a fixed criterion it is "best" or null. */
  grade?: "best" | "excellent" | "good" | "doubtful" | "mistake" | null;
  /** Of a guess: its place in the engine's ranking, counting from 1. */
  rank?: number;
  /** Of a guess: whether it is the author's answer or, without one, has the grade "best". */
  correct?: boolean;
}

/** The position after the user has changed it. */
export interface Change {
  /** Its code, which may be written back to `board`. */
  board: string;
}

/** What each attribute's property takes. Anything but text is kept as JSON. */
interface Settings extends Required<DiagramOptions> {
  board: BoardInput;
  players: number | string;
  player: Seat;
  criterion: Criterion | 1 | 2 | 3;
  rules: Params["rules"] | string;
  mode: "advisor" | "diagram" | "puzzle" | "daily";
  theme: "auto" | "light" | "dark";
  answer: number | readonly number[] | string;
  explanation: string;
}

/** `<osadnici-board>`. Each property mirrors its attribute, and null removes it. */
export interface OsadniciBoard extends HTMLElement {
  get board(): string | null;
  set board(value: Settings["board"] | null);
  get players(): number | null;
  set players(value: Settings["players"] | null);
  get player(): string | null;
  set player(value: Settings["player"] | null);
  get criterion(): string | null;
  set criterion(value: Settings["criterion"] | null);
  get rules(): string | null;
  set rules(value: Settings["rules"] | null);
  get mode(): string | null;
  set mode(value: Settings["mode"] | null);
  get theme(): string | null;
  set theme(value: Settings["theme"] | null);
  get colors(): string | null;
  set colors(value: Settings["colors"] | null);
  get marks(): string | null;
  set marks(value: Settings["marks"] | null);
  get arrows(): string | null;
  set arrows(value: Settings["arrows"] | null);
  get highlight(): string | null;
  set highlight(value: Settings["highlight"] | null);
  get caption(): string | null;
  set caption(value: Settings["caption"] | null);
  get advice(): string | null;
  set advice(value: Settings["advice"] | null);
  get answer(): string | null;
  set answer(value: Settings["answer"] | null);
  get explanation(): string | null;
  set explanation(value: Settings["explanation"] | null);
}

interface Events {
  "osadnici-change": CustomEvent<Change>;
  "osadnici-place": CustomEvent<Placement>;
  "osadnici-advice": CustomEvent<Advice>;
  "osadnici-error": CustomEvent<Problem>;
}

/** The tag's own props in JSX. React hands `onosadnici-change` to that event. */
type Props = { [Name in keyof Settings]?: Settings[Name] | null | undefined } & {
  [Type in keyof Events as `on${Type}`]?: ((event: Events[Type]) => void) | undefined;
};

declare global {
  interface HTMLElementTagNameMap {
    "osadnici-board": OsadniciBoard;
  }

  interface GlobalEventHandlersEventMap extends Events {}
}

// biome-ignore lint/suspicious/noTsIgnore: it is an error only where React is absent
// @ts-ignore
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      // biome-ignore lint/suspicious/noTsIgnore: likewise
      /** @ts-ignore As a doc comment, which the bundled declarations keep. */
      "osadnici-board": DetailedHTMLProps<HTMLAttributes<OsadniciBoard>, OsadniciBoard> & Props;
    }
  }
}
