// The public surface of "osadnici/svg". Types only: the build ships this file as dist/svg.d.ts.

import type { BoardInput, Params } from "../../../js/index.ts";

/** What an author adds to a position. Each may be text, as in the element's attribute. */
export interface DiagramOptions {
  /** Labels by corner, as in "28: Best; 31: B", or corners to ring. */
  marks?: Readonly<Record<number, string>> | readonly number[] | string;
  /** Each from one corner to another, as in "28>33 31>36". */
  arrows?: readonly (readonly number[])[] | string;
  /** Hexes, counted from 0 in reading order. */
  highlight?: readonly number[] | string;
  caption?: string;
  /** The colours of the pieces, A first, as in "red blue white". */
  colors?: readonly string[] | string;
  /** Whether the engine's advice is drawn. It is by default. */
  advice?: "shown" | "hidden";
}

export interface SvgOptions extends Params, DiagramOptions {
  /** Light by default. */
  theme?: "light" | "dark";
}

/** The picture of a position as a whole SVG document. Throws as `advise` does on bad input. */
export declare function boardSvg(board: BoardInput, options?: SvgOptions | string | null): string;
