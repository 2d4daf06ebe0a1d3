// The board itself: shore, hexes, number tokens and harbours.

import { nothing, type SVGTemplateResult, svg } from "lit/html.js";
import type { HarborKind } from "../../../js/engine.ts";
import type { Layout, Terrain } from "../state/board.ts";
import type { HarborSlot } from "../state/harbor-slots.ts";
import { picture } from "./icons.ts";
import { cornerPoint, harborPoints, hexPoint, line, translate } from "./places.ts";

/** A board that may be only partly known. */
export interface Island {
  readonly tiles: readonly (Terrain | null)[];
  readonly numbers: readonly (number | null)[];
  readonly slots: readonly HarborSlot[];
}

export const HEXAGON = "M0-88 76-44v88L0 88-76 44v-88z";
/** The nearer half of a hex, a shade darker, for its picture to stand on. */
const GROUND = "M-82-8Q-40-26 0-16t82-6v66q0 3-3 5L3 93q-3 2-6 0l-76-44q-3-2-3-5z";
const MOST_PIPS = 5;

/** `offered` numbers are drawn faintly on the hexes that have none. */
export function island(
  layout: Layout,
  { tiles, numbers, slots }: Island,
  offered: Island["numbers"] | null = null,
): SVGTemplateResult {
  const shore = `${line(...layout.coast.map(([corner]) => cornerPoint(layout, corner)))}z`;
  return svg`<path class="shallows" d=${shore}/><path class="surf" d=${shore}/>
    <path class="shore" d=${shore}/>
    ${tiles.map((tile, hex) => {
      const number = numbers[hex] ?? offered?.[hex];
      return svg`<g transform=${translate(hexPoint(layout, hex))}>
        <path class="land ${tile ?? "unknown"}" d=${HEXAGON}/>
        ${tile ? terrain(tile) : nothing}
        ${number ? token(number, layout.pips[number] ?? 0, !numbers[hex]) : nothing}</g>`;
    })}
    ${slots.map((slot) => harbor(layout, slot))}`;
}

function terrain(tile: Terrain): SVGTemplateResult {
  const place = tile === "desert" ? "translate(0 24)scale(1.2)" : "translate(0 -15)scale(.94)";
  return svg`<path class="ground" d=${GROUND}/><g transform=${place}>${picture(tile)}</g>`;
}

function token(number: number, pips: number, offered: boolean): SVGTemplateResult {
  return svg`<g class="token ${pips === MOST_PIPS ? "red" : ""} ${offered ? "offered" : ""}"
    transform="translate(0 28)">
    <circle class="shadow" cy="3" r="39"/><circle class="face" r="39"/>
    <text y="9">${number}</text>
    <path class="pips" d="M${-4.5 * (pips - 1)} 21h.1${"m8.9 0h.1".repeat(pips - 1)}"/></g>`;
}

/** Two jetties run from the sign to the two corners that the harbour serves, and to no others. */
function harbor(layout: Layout, { edge, kind }: HarborSlot): SVGTemplateResult {
  const { a, b, sign } = harborPoints(layout, edge);
  const jetties = line(a, sign, b);
  return svg`<g class="harbor"><path class="jetty" d=${jetties}/><path class="planks" d=${jetties}/>
    ${[a, b].map(({ x, y }) => svg`<circle class="mooring" cx=${x} cy=${y} r="12"/>`)}
    <g transform=${translate(sign)}>${harborSign(kind)}</g></g>`;
}

export function harborSign(kind: HarborKind | null): SVGTemplateResult {
  if (!kind || kind === "any") {
    return svg`<circle class="sign" r="37"/><text class="rate any" y="11">${kind ? "3:1" : "?"}</text>`;
  }
  return svg`<circle class="land ${kind}" r="37"/>
    <path class="plate" d="M-36 8a37 37 0 0 0 72 0z"/><circle class="sign rim" r="37"/>
    <g transform="translate(0 5)scale(.58)">${picture(kind)}</g><text class="rate" y="28">2:1</text>`;
}
