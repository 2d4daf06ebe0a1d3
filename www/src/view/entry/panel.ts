// The question and the keys for entering a board. No key ever moves, so that fast taps hit the key that was meant.

import { html, nothing } from "lit/html.js";
import { amendEntry, continueEntry, playEntry } from "../../session/entry.ts";
import type { Session } from "../../session/session.ts";
import { layoutFor, type Size } from "../../state/board.ts";
import {
  type Answer,
  blankEntry,
  cursor,
  deduced,
  type Entry,
  firstUnknown,
  onStep,
  slotsWithout,
  spiral,
  takesNumber,
  takesTile,
  withAnswer,
} from "../../state/entry.ts";
import type { Text } from "../../text/language.ts";
import { button, select, type View } from "../controls.ts";
import { troubleView } from "../trouble.ts";
import { placeName } from "./board.ts";
import { kindKeys, numberKeys, tileKeys } from "./keypad.ts";

function question({ entry: t }: Text, entry: Entry): string {
  const { picked, slots } = entry;
  if (entry.step === "harbors") {
    if (picked !== null) return slots.some(({ edge }) => edge === picked) ? t.askMove : t.askAdd;
    return cursor(entry) === null ? t.askFrame : t.askKind;
  }
  if (picked !== null) return takesNumber(entry) ? t.askFix : t.askTile;
  if (spiral(entry)) return t.askSpiral;
  if (isConfirming(entry)) return t.askLast;
  return { tile: t.askTile, number: t.askNumber, none: t.askPick }[
    firstUnknown(entry)?.wants ?? "none"
  ];
}

function isConfirming(entry: Entry): boolean {
  return (
    entry.step === "hexes" &&
    entry.picked === null &&
    !firstUnknown(entry) &&
    cursor(entry) !== null
  );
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
      @click=${() => amendEntry(session, onStep(entry, step))}>${t.entry[step]}</button>`;
  const { size, sizes } = layoutFor(entry);
  const names = Object.fromEntries(sizes.map((size) => [size, t.entry.sizes(size)]));
  const resize = (size: string) => playEntry(session, blankEntry(Number(size) as Size));
  return html`<div class="settings">${tab("hexes")}${tab("harbors")}
    ${entry.isNew ? select<string>(t.entry.size, names, String(size), resize) : nothing}</div>`;
}

/** `aside` goes under the keys. */
export function entryPanelView(session: Session, entry: Entry, aside: View = nothing): View {
  const { t } = session;
  const onHexes = entry.step === "hexes";
  const go = () => continueEntry(session, entry);
  const offering = isConfirming(entry) || (onHexes && entry.picked === null && !!spiral(entry));
  const waiting = entry.picked === null && cursor(entry) !== null && !offering;
  const onward = button(offering ? t.entry.spiral : t.entry.done, go, "primary", "check");
  const hint = isConfirming(entry) ? t.entry.lastHint : t.entry.spiralHint;
  const give = (answer: Answer) => playEntry(session, withAnswer(entry, answer));
  return html`<div class="panel keypad" role="group" aria-label=${t.bar.enter} tabindex="-1" data-home>
    ${troubleView(session)}
    <div class="head ask"><h2>${question(t, entry)}
      ${offering ? html`<small>${hint}</small>` : nothing}</h2>${waiting ? nothing : onward}</div>
    ${(onHexes ? hexKeys : harborKeys)(session, entry, give)}${aside}</div>`;
}

function hexKeys({ t }: Session, entry: Entry, give: (answer: Answer) => void): View {
  return html`${tileKeys(t, entry, takesTile(entry) && give)}
    ${numberKeys(t, entry, takesNumber(entry) && give)}
    <p class="hint roomy">${t.entry.fixHint}</p><p class="hint roomy keyboard">${t.entry.keyHint}</p>`;
}

function harborKeys(session: Session, entry: Entry, give: (answer: Answer) => void): View {
  const { t } = session;
  const { slots, picked } = entry;
  const { turned, usual } = deduced(entry);
  const unnamed = slots.map(({ edge }) => ({ edge, kind: null }));
  const lay = (label: string, laid: typeof slots, kind = "") =>
    button(label, () => playEntry(session, { ...entry, slots: laid, picked: null }), kind);
  const skip = () => continueEntry(session, { ...entry, slots: [] });
  const chosen = picked !== null && slots.some(({ edge }) => edge === picked);
  const actions = slots.length
    ? html`${lay(t.entry.turn, turned, "repeating")}${lay(t.entry.kinds, unnamed)}
      ${chosen ? lay(t.entry.remove, slotsWithout(entry, picked)) : button(t.entry.none, skip)}`
    : lay(t.entry.usual, usual);
  return html`${kindKeys(t, entry, cursor(entry) !== null && give)}
    <div class="keys actions">${actions}</div>`;
}
