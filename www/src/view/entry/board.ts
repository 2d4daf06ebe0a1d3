// The board while it is being entered, with a button on each hex or on each coastal edge.

import { nothing, svg } from "lit/html.js";
import { HEXAGON } from "../../art/island.ts";
import { ring } from "../../art/pieces.ts";
import { harborPoints, hexPoint, translate } from "../../art/places.ts";
import { amendEntry, playEntry } from "../../session/entry.ts";
import type { Session } from "../../session/session.ts";
import { layoutFor } from "../../state/board.ts";
import { cursor, deduced, type Entry, onStep, spiral, tapEdge, tapHex } from "../../state/entry.ts";
import type { Text } from "../../text/language.ts";
import { harborName, hexName } from "../../text/names.ts";
import { seaView } from "../board/sea.ts";
import { type Spots, spotsView } from "../board/spots.ts";
import type { View } from "../controls.ts";
import { cameraView } from "./camera.ts";

/** The hex or coastal edge at `index`, and what is on it. */
export function placeName(t: Text, entry: Entry, index: number): string {
  const { tiles, numbers, slots } = deduced(entry).implied;
  if (entry.step === "hexes") {
    const tile = tiles[index];
    return `${t.entry.hex(index + 1)}${t.colon} ${tile ? hexName(t, tile, numbers[index]) : t.entry.empty}`;
  }
  const { coast, corners } = layoutFor(entry);
  const [a, b] = (coast[index] ?? []).map((corner) => corners[corner]?.hexes ?? []);
  const hex = a?.find((shared) => b?.includes(shared)) ?? 0;
  const slot = slots.find(({ edge }) => edge === index);
  const built = slot ? (slot.kind ? harborName(t, slot.kind) : "?") : t.entry.empty;
  return `${t.entry.edge(index + 1)} (${t.entry.hex(hex + 1)}): ${built}`;
}

export function entryBoardView(session: Session, entry: Entry): View {
  return (entry.step === "hexes" ? hexesView : coastView)(session, entry);
}

function hexesView(session: Session, entry: Entry): View {
  const { t } = session;
  const layout = layoutFor(entry);
  const marked = cursor(entry);
  const outline = (hex: number) => svg`<g transform=${translate(hexPoint(layout, hex))}>
    <path class="cursor under" d=${HEXAGON}/><path class="cursor" d=${HEXAGON}/></g>`;
  const { tiles, numbers, slots } = deduced(entry).implied;
  const settled = tiles.map((tile, hex) =>
    tile === entry.tiles[hex]
      ? nothing
      : svg`<path class="settled" d=${HEXAGON} transform=${translate(hexPoint(layout, hex))}/>`,
  );
  return seaView(t, {
    island: {
      tiles,
      numbers: numbers.map((number, hex) => (entry.numbers[hex] ? number : null)),
      slots: entry.isNew ? [] : slots,
    },
    offered: spiral(entry) ?? numbers,
    marks: svg`${settled}${marked === null ? nothing : outline(marked)}`,
    over: cameraView(session, entry),
    spots: hexSpots(session, entry, marked ?? 0),
  });
}

function hexSpots(session: Session, entry: Entry, home: number): Spots {
  const { t } = session;
  const layout = layoutFor(entry);
  const onHexes = onStep(entry, "hexes");
  return {
    kind: "hex",
    label: t.entry.hexes,
    spots: layout.hexes.map((_, hex) => ({
      point: hexPoint(layout, hex),
      label: placeName(t, onHexes, hex),
    })),
    home,
    tap: (hex) => amendEntry(session, tapHex(entry, hex)),
  };
}

function coastView(session: Session, entry: Entry): View {
  const { t } = session;
  const layout = layoutFor(entry);
  const marked = cursor(entry);
  const points = layout.coast.map((_, edge) => {
    const { sign, berth } = harborPoints(layout, edge);
    return entry.slots.some((slot) => slot.edge === edge)
      ? { point: sign, bare: false }
      : { point: berth, bare: true };
  });
  const marks = points.map(
    ({ point, bare }, edge) => svg`<g transform=${translate(point)}>
      ${bare ? svg`<circle class="berth" r=${entry.picked === null ? 9 : 19}/>` : nothing}
      <g class="chosen">${edge === marked ? ring() : nothing}</g></g>`,
  );
  const tap = (edge: number) => {
    const next = tapEdge(entry, edge);
    (next.slots === entry.slots ? amendEntry : playEntry)(session, next);
  };
  return seaView(t, {
    island: deduced(entry).implied,
    marks: svg`${marks}`,
    spots: hexSpots(session, entry, 0),
    over: spotsView(layout, {
      kind: "edge",
      label: t.entry.harbors,
      spots: points.map(({ point }, edge) => ({ point, label: placeName(t, entry, edge) })),
      home: marked ?? 0,
      tap,
    }),
  });
}
