// The rows of keys for resources, numbers and harbours, each key with what is left in the box.

import { html, nothing } from "lit/html.js";
import { harborSign } from "../../art/island.ts";
import { at, HARBOR_KINDS, layoutFor, TERRAINS } from "../../state/board.ts";
import { type Answer, deduced, type Entry } from "../../state/entry.ts";
import { capital, type Text } from "../../text/language.ts";
import { terrainIcon, type View } from "../controls.ts";

/** False for a row that has nothing to answer just now. */
type Give = ((answer: Answer) => void) | false;

interface Key {
  readonly answer: Answer;
  readonly face: View;
  readonly left: number;
  readonly shortcut?: string | undefined;
}

/** A key with none left still works: an unusual board gets a warning, never a refusal. */
function keysView(t: Text, keys: readonly Key[], give: Give, guess?: Answer | null): View[] {
  return keys.map(
    ({ answer, face, left, shortcut }) => html`<button
      class="key ${answer === guess ? "guess" : left > 0 ? "" : "spent"} ${left < 0 ? "over" : ""}"
      aria-keyshortcuts=${shortcut ?? nothing} ?disabled=${!give}
      @click=${give ? () => give(answer) : nothing}>${face} <small>${t.entry.left(left)}</small>
      ${shortcut ? html`<kbd class="keyboard" aria-hidden="true">${shortcut}</kbd>` : nothing}</button>`,
  );
}

export function tileKeys(t: Text, entry: Entry, give: Give, guess?: Answer | null): View {
  const keys = TERRAINS.map((tile, index) => ({
    answer: tile,
    face: html`${terrainIcon(tile)}<span>${capital(t.terrain[tile])}</span>`,
    left: at(deduced(entry).tilesLeft, index),
    shortcut: t.keys[index],
  }));
  return html`<div class="keys">${keysView(t, keys, give, guess)}</div>`;
}

export function numberKeys(t: Text, entry: Entry, give: Give, guess?: Answer | null): View {
  const keys = layoutFor(entry).tokens.map((number) => ({
    answer: number,
    face: html`<b>${number}</b>`,
    left: at(deduced(entry).tokensLeft, number),
  }));
  return html`<div class="keys tokens">${keysView(t, keys, give, guess)}</div>`;
}

export function kindKeys(t: Text, entry: Entry, give: Give, guess?: Answer | null): View {
  const keys = HARBOR_KINDS.map((kind, index) => ({
    answer: kind,
    face: html`<svg class="icon harbor" viewBox="-41 -41 82 82" aria-hidden="true">${harborSign(kind)}</svg>
      <span>${kind === "any" ? t.entry.any : capital(t.terrain[kind])}</span>`,
    left: at(deduced(entry).kindsLeft, index),
    shortcut: kind === "any" ? t.keys.at(-1) : t.keys[index],
  }));
  const hint = give ? nothing : html`<p>${t.entry.harborHint}</p>`;
  return html`<div class="keys kinds">${keysView(t, keys, give, guess)}${hint}</div>`;
}
