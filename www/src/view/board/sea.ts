// The frame of every board: the picture, with buttons over it and tools in the sea around it.

import { html, nothing, type SVGTemplateResult } from "lit/html.js";
import { type Island, island } from "../../art/island.ts";
import { extent } from "../../art/places.ts";
import { layoutFor } from "../../state/board.ts";
import { describeIsland } from "../../text/island.ts";
import type { Text } from "../../text/language.ts";
import type { View } from "../controls.ts";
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
  const layout = layoutFor({ tiles: [...scene.island.tiles] });
  const { width, height } = extent(layout);
  return html`<div class="sea" .style=${`--aspect:${width / height}`}><div class="chart">
    ${pictureView(t, scene.island, scene.marks, scene.offered)}
    ${spotsView(layout, scene.spots)}${scene.over ?? nothing}</div>${scene.tools ?? nothing}</div>`;
}

/** The picture alone. */
export function pictureView(
  t: Text,
  shown: Island,
  marks: SVGTemplateResult,
  offered?: Scene["offered"],
): View {
  const layout = layoutFor({ tiles: [...shown.tiles] });
  const { width, height } = extent(layout);
  return html`<svg class="picture" viewBox="${-width / 2} ${-height / 2} ${width} ${height}" role="img"
    aria-label=${describeIsland(t, shown)}>${island(layout, shown, offered)}${marks}</svg>`;
}
