// All that is shown while a board is being entered, by taps or from a picture.

import { html, nothing } from "lit/html.js";
import { icon } from "../../art/icons.ts";
import { HEXAGON, harborSign, island } from "../../art/island.ts";
import { laidRoad, village } from "../../art/pieces.ts";
import { between, cornerPoint, harborPoints, hexPoint, translate } from "../../art/places.ts";
import { enter } from "../../session/entry.ts";
import { flowFor } from "../../session/picture.ts";
import type { Session } from "../../session/session.ts";
import type { Entry } from "../../state/entry.ts";
import type { Waiting } from "../../state/picture.ts";
import { hexName } from "../../text/names.ts";
import { hexPlace } from "../../text/places.ts";
import { spotsView } from "../board/spots.ts";
import { button, select, type View } from "../parts.ts";
import { troubleView } from "../trouble.ts";
import { entryBoardView } from "./board.ts";
import { pictureButtons } from "./camera.ts";
import { kindKeys, numberKeys, tileKeys } from "./keypad.ts";
import { entryPanelView, entrySpeech, stepsView } from "./panel.ts";

/** What the picture's own views borrow. */
const drawing = {
  HEXAGON,
  harborSign,
  island,
  icon,
  laidRoad,
  village,
  between,
  cornerPoint,
  harborPoints,
  hexPoint,
  translate,
  hexName,
  hexPlace,
  spotsView,
  button,
  select,
  troubleView,
  pictureButtons,
  kindKeys,
  numberKeys,
  tileKeys,
};

export type Drawing = typeof drawing;

/** What is shown, and what is announced. */
export function entryParts(session: Session, entry: Entry): [View, string] {
  const { t } = session;
  const { picture } = entry;
  const asked = flowFor(entry)?.parts(drawing, session, entry);
  if (asked) return asked;
  if (picture?.stage === "loading" || picture?.stage === "reading") {
    return [waitingView(session, entry, picture), t.picture[picture.stage]];
  }
  const aside =
    picture?.stage === "checking"
      ? html`<img class="aside" src=${picture.straight} alt=${t.picture.yours}>`
      : nothing;
  return [
    html`${stepsView(session, entry)}${entryBoardView(session, entry)}${entryPanelView(session, entry, aside)}`,
    entrySpeech(t, entry),
  ];
}

function waitingView(session: Session, entry: Entry, { stage, share }: Waiting): View {
  const { t } = session;
  const giveUp = () => enter(session, { ...entry, picture: undefined });
  return html`<div class="sea"><div class="chart waiting">
      <progress aria-label=${t.picture[stage]} value=${share ?? nothing}></progress></div></div>
    <div class="panel keypad" role="group" aria-label=${t.bar.enter} tabindex="-1" data-home>
      <div class="head ask"><h2>${t.picture[stage]}<small>${t.picture.private}</small></h2></div>
      <p class="buttons">${button(t.picture.byTaps, giveUp)}</p></div>`;
}
