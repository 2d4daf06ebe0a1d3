// Buttons, lists and icons that several views share.

import { live } from "lit/directives/live.js";
import { html, nothing, type SVGTemplateResult, type TemplateResult } from "lit/html.js";
import type { Seat } from "../../../js/engine.ts";
import { type Glyph, glyph } from "../art/glyphs.ts";
import { icon } from "../art/icons.ts";
import { village } from "../art/pieces.ts";
import type { Terrain } from "../state/board.ts";
import { colorOf, type Game } from "../state/game.ts";

export type View = TemplateResult | typeof nothing;

/** `kind` is one or more classes. The label of a `bare` button is not shown. */
export function button(label: string, act: (event: Event) => void, kind = "", sign?: Glyph): View {
  return html`<button class="button ${kind}" title=${kind.includes("bare") ? label : nothing}
    @click=${act}>${sign ? glyph(sign) : nothing}<span>${label}</span></button>`;
}

export function select<T extends string>(
  label: string,
  names: Readonly<Partial<Record<T, string>>>,
  chosen: T,
  choose: (value: T) => void,
): View {
  const change = (event: Event) => choose((event.target as HTMLSelectElement).value as T);
  const options = Object.entries(names).map(
    ([value, name]) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`,
  );
  return html`<label class="select"><span>${label}</span>
    <select aria-label=${label} @change=${change}>${options}</select></label>`;
}

/** A few short answers side by side, of which one may be chosen. */
export function choices<T>(
  label: string,
  answers: readonly (readonly [value: T, name: string])[],
  chosen: T | undefined,
  choose: (value: T) => void,
): View {
  const buttons = answers.map(
    ([value, name]) => html`<button class="button" aria-pressed=${value === chosen}
      @click=${() => choose(value)}>${name}</button>`,
  );
  return html`<div class="choices" role="group" aria-label=${label}>
    <b aria-hidden="true">${label}</b><div>${buttons}</div></div>`;
}

/** Numbers as the answers of `choices`. */
export function numbered(values: readonly number[]): (readonly [number, string])[] {
  return values.map((value) => [value, String(value)]);
}

export function terrainIcon(terrain: Terrain): View {
  return html`<svg class="icon" viewBox="-60 -60 120 120" aria-hidden="true">${icon(terrain)}</svg>`;
}

export function pawn(game: Game, seat: Seat, isCity = false): View {
  return pieceIcon(village(seat, colorOf(game, seat), isCity), isCity, seat);
}

/** A piece of the board, to stand in a line of text. */
export function pieceIcon(piece: SVGTemplateResult, isCity: boolean, label: string): View {
  return html`<svg class="pawn" viewBox=${isCity ? "-49 -56 98 94" : "-38 -44 76 78"} role="img"
    aria-label=${label}>${piece}</svg>`;
}
