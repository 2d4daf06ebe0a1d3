// The frame of every board: the picture, with buttons over it and tools in the sea around it.

import { html, nothing, type SVGTemplateResult } from "lit/html.js";
import { type Island, island } from "../../art/island.ts";
import { extent } from "../../art/places.ts";
import { at, layoutOf, sizeOf } from "../../state/board.ts";
import type { Text } from "../../text/language.ts";
import { hexName } from "../../text/names.ts";
import type { View } from "../parts.ts";
import { type Spots, spotsView } from "./spots.ts";

interface Scene {
  readonly island: Island;
  readonly offered?: Island["numbers"] | null;
  readonly marks: SVGTemplateResult;
  readonly spots: Spots;
  /** Lies over the buttons, and is placed like them. */
  readonly over?: View;
  readonly tools?: View;
}

export function seaView(t: Text, scene: Scene): View {
  const layout = layoutOf(sizeOf(scene.island.tiles));
  const { width, height } = extent(layout);
  return html`<div class="sea" .style=${`--aspect:${width / height}`}><div class="chart">
    <svg class="picture" viewBox="${-width / 2} ${-height / 2} ${width} ${height}" role="img"
      aria-label=${describe(t, scene.island)}>
      ${island(layout, scene.island, scene.offered)}${scene.marks}</svg>
    ${spotsView(layout, scene.spots)}${scene.over ?? nothing}</div>${scene.tools ?? nothing}</div>`;
}

function describe(t: Text, { tiles, numbers }: Island): string {
  const { hexes } = layoutOf(sizeOf(tiles));
  const rows = new Map<number, string[]>();
  tiles.forEach((tile, hex) => {
    const { y } = at(hexes, hex);
    rows.set(y, [...(rows.get(y) ?? []), tile ? hexName(t, tile, numbers[hex]) : t.entry.empty]);
  });
  const said = [...rows.values()].map(
    (row, index) => `${t.board.row(index + 1)}: ${row.join(", ")}`,
  );
  return `${t.board.label}. ${said.join(". ")}.`;
}
