// Four points for the user to drag onto the board, with the hexes that they imply drawn between.

import { html, svg } from "lit/html.js";
import { fromSquare, project } from "../../picture/perspective.ts";
import { amendEntry, playEntry } from "../../session/entry.ts";
import { pinnedHexes, readPicture, within } from "../../session/picture-reading.ts";
import type { Session } from "../../session/session.ts";
import { at, layoutOf, type Size } from "../../state/board.ts";
import type { Entry } from "../../state/entry.ts";
import type { Pin, Pinning } from "../../state/picture.ts";
import { button, select, type View } from "../controls.ts";
import { pictureButtons } from "../entry/camera.ts";
import type { Screen } from "./screen.ts";

/** How far an arrow key moves a point, as a share of the picture. */
const NUDGES: Record<string, Pin> = {
  ArrowLeft: [-0.01, 0],
  ArrowRight: [0.01, 0],
  ArrowUp: [0, -0.01],
  ArrowDown: [0, 0.01],
};

export function readPinned(session: Session, entry: Entry, pinning: Pinning): void {
  // A step of its own, so that undo comes back to the points.
  playEntry(session, { ...entry });
  readPicture(session, entry, pinning.file, pinning);
}

export function pinScreen(session: Session, entry: Entry, pinning: Pinning): Screen {
  const { t } = session;
  const change = (to: Partial<Pinning>) =>
    amendEntry(session, { ...entry, picture: { ...pinning, ...to } });
  const pins = pinning.pins.map((pin, index) =>
    pinView(at(t.picture.pins, index), pin, ([x, y]) =>
      change({ pins: pinning.pins.with(index, [within(x), within(y)]) }),
    ),
  );
  const { sizes } = layoutOf(pinning.size);
  const names = Object.fromEntries(sizes.map((size) => [size, t.entry.sizes(size)]));
  const resize = (size: string) => change({ size: Number(size) as Size });
  const { advice, otherMapHint } = t.picture;
  const hints: Record<string, string> = {
    "not-found": advice,
    unclear: advice,
    "other-map": otherMapHint,
  };
  const giveUp = () => playEntry(session, { ...entry, picture: undefined });
  return {
    name: "pins",
    sea: html`<div class="sea dim" .style=${`--aspect:${pinning.aspect}`}><div class="chart">
      <img class="photo" src=${pinning.original} alt=${t.picture.yours} draggable="false">
      ${latticeView(pinning)}${pins}</div></div>`,
    ask: t.picture.whyPins[pinning.why],
    hint: hints[pinning.why] ?? "",
    onward: button(
      t.picture.readHere,
      () => readPinned(session, entry, pinning),
      pinning.why === "other-map" ? "" : "primary",
      "check",
    ),
    answers: html`<p class="lead">${t.picture.pinHint}</p>
      <div class="pairs">${pictureButtons(session, "")}
        ${select<string>(t.entry.size, names, String(pinning.size), resize)}
        ${button(t.picture.byTaps, giveUp, "", "edit")}</div>`,
  };
}

function pinView(label: string, [x, y]: Pin, move: (to: Pin) => void): View {
  const grab = (event: PointerEvent) =>
    (event.target as Element).setPointerCapture(event.pointerId);
  const drag = (event: PointerEvent) => {
    const pin = event.target as Element;
    const box =
      pin.hasPointerCapture(event.pointerId) && pin.parentElement?.getBoundingClientRect();
    if (box) move([(event.clientX - box.x) / box.width, (event.clientY - box.y) / box.height]);
  };
  const nudge = (event: KeyboardEvent) => {
    const by = NUDGES[event.key];
    if (!by) return;
    event.preventDefault();
    move([x + by[0], y + by[1]]);
  };
  return html`<button class="handle" aria-label=${label} .style=${`left:${x * 100}%;top:${y * 100}%`}
    @pointerdown=${grab} @pointermove=${drag} @keydown=${nudge}></button>`;
}

function latticeView({ size, pins }: Pinning): View {
  const layout = layoutOf(size);
  const ends = pinnedHexes(layout);
  const [first, last] = [at(ends, 0), at(ends, 3)];
  const map = fromSquare(pins);
  const outlines = layout.hexes.map(({ corners }) => {
    const points = corners.map((corner) => {
      const { x, y } = at(layout.corners, corner);
      return project(map, (x - first.x) / (last.x - first.x), (y - first.y) / (last.y - first.y));
    });
    return points.flat().every(Number.isFinite) ? `M${points.join(" ")}z` : "";
  });
  return html`<svg class="photo lattice" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
    ${[0, 1].map(() => svg`<path d=${outlines.join("")}/>`)}</svg>`;
}
