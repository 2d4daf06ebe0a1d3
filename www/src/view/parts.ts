// Small pieces that several views share.

import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Seat } from "../../../js/engine.ts";
import { type Glyph, glyph } from "../art/glyphs.ts";
import { icon } from "../art/icons.ts";
import { village } from "../art/pieces.ts";
import type { Board, Terrain } from "../state/board.ts";
import { colorOf, type Game } from "../state/game.ts";
import type { Text } from "../text/language.ts";
import { cornerParts } from "../text/names.ts";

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

export function terrainIcon(terrain: Terrain): View {
  return html`<svg class="icon" viewBox="-60 -60 120 120" aria-hidden="true">${icon(terrain)}</svg>`;
}

export function pawn(game: Game, seat: Seat): View {
  return html`<svg class="pawn" viewBox="-38 -44 76 78" role="img" aria-label=${seat}>
    ${village(seat, colorOf(game, seat))}</svg>`;
}

/** A corner's name with a picture for each hex, and its number small beside it. */
export function cornerLabel(t: Text, board: Board, corner: number): View {
  const parts = cornerParts(t, board, corner).map(
    ({ resource, name }, index, all) =>
      html`<span>${resource ? terrainIcon(resource) : nothing}${name}${index < all.length - 1 ? "," : ""}</span> `,
  );
  return html`<span class="name">${parts}<small>#${corner}</small></span>`;
}

/** A bar filled to `share`, from 0 to 1. */
export function meter(share: number, kind: string): View {
  // Set as a property, since a strict Content-Security-Policy forbids the style attribute.
  return html`<span class="meter"><span class=${kind} .style=${`width:${share * 100}%`}></span></span>`;
}
