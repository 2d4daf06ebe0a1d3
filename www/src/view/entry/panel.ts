// The question and the keys for entering a board. No key ever moves, so fast taps draft true.

import { html, nothing } from "lit/html.js";
import { harborSign } from "../../art/island.ts";
import { enter, look, proceed } from "../../session/entry.ts";
import type { Session } from "../../session/session.ts";
import { at, HARBOR_KINDS, layoutFor, type Size, TERRAINS } from "../../state/board.ts";
import {
  blankEntry,
  cursor,
  deduced,
  type Entry,
  gap,
  setKind,
  setNumber,
  setTile,
  slotsBut,
  spiral,
  takesNumber,
  takesTile,
} from "../../state/entry.ts";
import { capital, type Text } from "../../text/language.ts";
import { button, select, terrainIcon, type View } from "../parts.ts";
import { troubleView } from "../trouble.ts";
import { placeName } from "./board.ts";

function question({ entry: t }: Text, entry: Entry): string {
  const { picked, slots } = entry;
  if (entry.step === "harbors") {
    if (picked !== null) return slots.some(({ edge }) => edge === picked) ? t.askMove : t.askAdd;
    return cursor(entry) === null ? t.askFrame : t.askKind;
  }
  if (picked !== null) return takesNumber(entry) ? t.askFix : t.askTile;
  if (spiral(entry)) return t.askSpiral;
  return { tile: t.askTile, number: t.askNumber, none: t.askPick }[gap(entry)?.wants ?? "none"];
}

export function entrySpeech(t: Text, entry: Entry): string {
  const marked = cursor(entry);
  const offered = entry.step === "hexes" && spiral(entry)?.filter(Boolean).join(", ");
  return [marked !== null && placeName(t, entry, marked), question(t, entry), offered]
    .filter(Boolean)
    .join(". ");
}

export function stepsView(session: Session, entry: Entry): View {
  const { t } = session;
  const tab = (step: Entry["step"]) =>
    html`<button class="button tab" aria-pressed=${entry.step === step}
      @click=${() => look(session, { ...entry, step, picked: null })}>${t.entry[step]}</button>`;
  const { size, sizes } = layoutFor(entry);
  const names = Object.fromEntries(sizes.map((size) => [size, t.entry.sizes(size)]));
  const resize = (size: string) => enter(session, blankEntry(Number(size) as Size));
  return html`<div class="settings">${tab("hexes")}${tab("harbors")}
    ${entry.fresh ? select<string>(t.entry.size, names, String(size), resize) : nothing}</div>`;
}

export function entryPanelView(session: Session, entry: Entry): View {
  const { t } = session;
  const onHexes = entry.step === "hexes";
  const go = () => proceed(session, entry);
  const offer =
    onHexes && entry.picked === null && spiral(entry)
      ? button(t.entry.spiral, go, "primary", "check")
      : nothing;
  const done = button(t.entry.done, go, "primary", "check");
  const waiting = gap(entry) ? onHexes : cursor(entry) !== null && entry.picked === null;
  return html`<div class="panel keypad" role="group" aria-label=${t.bar.enter} tabindex="-1" data-home>
    ${troubleView(session)}
    <div class="head ask"><h2>${question(t, entry)}
      ${offer === nothing ? nothing : html`<small>${t.entry.spiralHint}</small>`}</h2>${waiting ? offer : done}</div>
    ${(onHexes ? hexKeys : harborKeys)(session, entry)}</div>`;
}

interface Key {
  readonly face: View;
  readonly left: number;
  readonly shortcut?: string | undefined;
  readonly press: (() => void) | false;
}

/** A key with none left still works: an unusual board gets a warning, never a refusal. */
function keyView(t: Text, { face, left, shortcut, press }: Key): View {
  return html`<button class="key ${left > 0 ? "" : "spent"} ${left < 0 ? "over" : ""}"
    aria-keyshortcuts=${shortcut ?? nothing}
    ?disabled=${!press} @click=${press || nothing}>${face} <small>${t.entry.left(left)}</small>
    ${shortcut ? html`<kbd class="keyboard" aria-hidden="true">${shortcut}</kbd>` : nothing}</button>`;
}

function hexKeys(session: Session, entry: Entry): View {
  const { t } = session;
  const { tilesLeft, tokensLeft } = deduced(entry);
  const tileKeys = TERRAINS.map((tile, index) => {
    return keyView(t, {
      face: html`${terrainIcon(tile)}<span>${capital(t.terrain[tile])}</span>`,
      left: at(tilesLeft, index),
      shortcut: t.keys[index],
      press: takesTile(entry) && (() => enter(session, setTile(entry, tile))),
    });
  });
  const numberKeys = layoutFor(entry).tokens.map((number) =>
    keyView(t, {
      face: html`<b>${number}</b>`,
      left: at(tokensLeft, number),
      press: takesNumber(entry) && (() => enter(session, setNumber(entry, number))),
    }),
  );
  return html`<div class="keys">${tileKeys}</div><div class="keys tokens">${numberKeys}</div>
    <p class="hint roomy">${t.entry.fixHint}</p><p class="hint roomy keyboard">${t.entry.keyHint}</p>`;
}

function harborKeys(session: Session, entry: Entry): View {
  const { t } = session;
  const { slots, picked } = entry;
  const { kindsLeft, turned, usual } = deduced(entry);
  const unnamed = slots.map(({ edge }) => ({ edge, kind: null }));
  const keys = HARBOR_KINDS.map((kind, index) =>
    keyView(t, {
      face: html`<svg class="icon harbor" viewBox="-41 -41 82 82" aria-hidden="true">${harborSign(kind)}</svg>
        <span>${kind === "any" ? t.entry.any : capital(t.terrain[kind])}</span>`,
      left: at(kindsLeft, index),
      shortcut: kind === "any" ? t.keys.at(-1) : t.keys[index],
      press: cursor(entry) !== null && (() => enter(session, setKind(entry, kind))),
    }),
  );
  const lay = (label: string, laid: typeof slots, kind = "") =>
    button(label, () => enter(session, { ...entry, slots: laid, picked: null }), kind);
  const skip = () => proceed(session, { ...entry, slots: [] });
  const chosen = picked !== null && slots.some(({ edge }) => edge === picked);
  const actions = slots.length
    ? html`${lay(t.entry.turn, turned, "repeating")}${lay(t.entry.kinds, unnamed)}
      ${chosen ? lay(t.entry.remove, slotsBut(entry, picked)) : button(t.entry.none, skip)}`
    : lay(t.entry.usual, usual);
  const hint = cursor(entry) === null ? html`<p>${t.entry.harborHint}</p>` : nothing;
  return html`<div class="keys kinds">${keys}${hint}</div><div class="keys actions">${actions}</div>`;
}
