// All that is shown while a board is being entered, by taps or from a picture.

import { html, nothing } from "lit/html.js";
import { isChecked } from "../../session/checking.ts";
import { amendEntry } from "../../session/entry.ts";
import type { Session } from "../../session/session.ts";
import type { Entry } from "../../state/entry.ts";
import type { Waiting } from "../../state/picture.ts";
import { button, type View } from "../controls.ts";
import { checkScreen } from "../picture/check.ts";
import { pinScreen } from "../picture/pins.ts";
import { screenParts } from "../picture/screen.ts";
import { entryBoardView } from "./board.ts";
import { entryPanelView, entrySpeech, stepsView } from "./panel.ts";

/** What is shown, and what is announced. */
export function entryScreen(session: Session, entry: Entry): [View, string] {
  const { t } = session;
  const { picture } = entry;
  if (entry.step === "hexes" && isChecked(entry))
    return screenParts(session, checkScreen(session, entry));
  if (picture?.stage === "pinning") return screenParts(session, pinScreen(session, entry, picture));
  if (picture?.stage === "loading" || picture?.stage === "reading") {
    return [waitingView(session, entry, picture), t.picture[picture.stage]];
  }
  const aside =
    picture?.stage === "checking" && picture.photo
      ? html`<img class="aside" src=${picture.photo.straight} alt=${t.picture.yours}>`
      : nothing;
  return [
    html`${stepsView(session, entry)}${entryBoardView(session, entry)}${entryPanelView(session, entry, aside)}`,
    entrySpeech(t, entry),
  ];
}

function waitingView(session: Session, entry: Entry, { stage, share }: Waiting): View {
  const { t } = session;
  const giveUp = () => amendEntry(session, { ...entry, picture: undefined });
  return html`<div class="sea"><div class="chart waiting">
      <progress aria-label=${t.picture[stage]} value=${share ?? nothing}></progress></div></div>
    <div class="panel keypad" role="group" aria-label=${t.bar.enter} tabindex="-1" data-home>
      <div class="head ask"><h2>${t.picture[stage]}<small>${t.picture.private}</small></h2></div>
      <p class="buttons">${button(t.picture.byTaps, giveUp)}</p></div>`;
}
