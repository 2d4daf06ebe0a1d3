// The board itself: shore, hexes, number tokens and harbours.

import { nothing, type SVGTemplateResult, svg } from "lit/html.js";
import type { HarborKind } from "../../../js/engine.ts";
import { type Board, edgeOf, type Layout, layoutFor, type Terrain } from "../state/board.ts";
import { picture } from "./icons.ts";
import { CREAM, INK, LAND, TIMBER } from "./paint.ts";
import { cornerPoint, harborPoints, hexPoint, line, translate } from "./places.ts";

/** A board that may be only partly known. */
export interface Island {
  readonly tiles: readonly (Terrain | null)[];
  readonly numbers: readonly (number | null)[];
  /** The harbours, each with its place in `layout.coast`. */
  readonly slots: readonly { readonly edge: number; readonly kind: HarborKind | null }[];
}

export const HEXAGON = "M0-88 76-44v88L0 88-76 44v-88z";
/** The nearer half of a hex, a shade darker, for its picture to stand on. */
const GROUND = "M-82-8Q-40-26 0-16t82-6v66q0 3-3 5L3 93q-3 2-6 0l-76-44q-3-2-3-5z";
const MOST_PIPS = 5;
const SAND = "#f6e7bf";

export function islandOf(board: Pick<Board, "hexes" | "harbors">): Island {
  const layout = layoutFor(board);
  return {
    tiles: board.hexes.map(({ resource }) => resource),
    numbers: board.hexes.map(({ number }) => number ?? null),
    slots: board.harbors.map((harbor) => ({ edge: edgeOf(layout, harbor), kind: harbor.kind })),
  };
}

/** `offered` numbers are drawn faintly on the hexes that have none. */
export function island(
  layout: Layout,
  { tiles, numbers, slots }: Island,
  offered: Island["numbers"] | null = null,
): SVGTemplateResult {
  const shore = `${line(...layout.coast.map(([corner]) => cornerPoint(layout, corner)))}z`;
  return svg`<g stroke="#fff"><path d=${shore} stroke-width="96" opacity=".13"/>
    <path d=${shore} stroke-width="50" opacity=".3"/></g>
    <path class="shore" d=${shore} fill=${SAND} stroke=${SAND} stroke-width="26"/>
    ${tiles.map((tile, hex) => {
      const number = numbers[hex] ?? offered?.[hex];
      const land = tile ?? "unknown";
      return svg`<g transform=${translate(hexPoint(layout, hex))}>
        <path class="land ${land}" d=${HEXAGON} fill=${LAND[land]} stroke=${LAND[land]} stroke-width="12"/>
        ${tile ? terrain(tile) : nothing}
        ${number ? token(number, layout.pips[number] ?? 0, !numbers[hex]) : nothing}</g>`;
    })}
    ${slots.map((slot) => harbor(layout, slot))}`;
}

function terrain(tile: Terrain): SVGTemplateResult {
  const place = tile === "desert" ? "translate(0 24)scale(1.2)" : "translate(0 -15)scale(.94)";
  return svg`<path d=${GROUND} fill="#4a2a08" opacity=".11"/><g transform=${place}>${picture(tile)}</g>`;
}

function token(number: number, pips: number, offered: boolean): SVGTemplateResult {
  const red = pips === MOST_PIPS;
  const ink = red ? "#bf1f1f" : INK;
  return svg`<g class="token ${red ? "red" : ""} ${offered ? "offered" : ""}"
    transform="translate(0 28)">
    <circle cy="3" r="39" fill="#000" opacity=".2"/><circle class="face" r="39" fill=${CREAM}/>
    <text y="9" fill=${ink} font-size="42" letter-spacing="-2">${number}</text>
    <path class="pips" d="M${-4.5 * (pips - 1)} 21h.1${"m8.9 0h.1".repeat(pips - 1)}"
      stroke=${ink} stroke-width="6.5" stroke-linecap="round"/></g>`;
}

/** Two jetties run from the sign to the two corners that the harbour serves, and to no others. */
function harbor(layout: Layout, { edge, kind }: Island["slots"][number]): SVGTemplateResult {
  const { a, b, sign } = harborPoints(layout, edge);
  const jetties = line(a, sign, b);
  return svg`<g class="harbor"><path class="jetty" d=${jetties} fill="none" stroke=${TIMBER} stroke-width="17"/>
    <path d=${jetties} fill="none" stroke="#d8a565" stroke-width="11" stroke-dasharray="8 2.5"/>
    ${[a, b].map(({ x, y }) => svg`<circle class="mooring" cx=${x} cy=${y} r="12" fill=${TIMBER}/>`)}
    <g transform=${translate(sign)}>${harborSign(kind)}</g></g>`;
}

export function harborSign(kind: HarborKind | null): SVGTemplateResult {
  const rim = (fill: string) =>
    svg`<circle class="sign" r="37" fill=${fill} stroke=${TIMBER} stroke-width="4"/>`;
  const rate = (words: string, y: number, size: number) =>
    svg`<text class="rate" y=${y} font-size=${size} fill=${INK}>${words}</text>`;
  if (!kind || kind === "any") return svg`${rim(CREAM)}${rate(kind ? "3:1" : "?", 11, 31)}`;
  return svg`<circle class="land ${kind}" r="37" fill=${LAND[kind]}/>
    <path d="M-36 8a37 37 0 0 0 72 0z" fill=${CREAM}/>${rim("none")}
    <g transform="translate(0 5)scale(.58)">${picture(kind)}</g>${rate("2:1", 28, 23)}`;
}
