// The buttons that lie over the picture of the board: its corners, hexes, coast or roads.
// They are one stop for the Tab key, and the arrow keys move among them.

import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { extent, type Point } from "../../art/places.ts";
import { at, type Layout } from "../../state/board.ts";
import type { View } from "../controls.ts";

export interface Spot {
  readonly point: Point;
  readonly label: string;
  /** What its data attribute holds, if not its index. */
  readonly name?: string;
  /** Shown while the pointer or the keyboard is on it. */
  readonly tip?: string;
  readonly advised?: boolean;
}

export interface Spots {
  readonly kind: "corner" | "hex" | "edge" | "road";
  readonly label: string;
  readonly spots: readonly Spot[];
  /** Where the Tab key lands. */
  readonly home: number;
  /** Left out for a board that is only looked at. */
  readonly tap?: (index: number) => void;
  /** A long press, a right click, or the I key. */
  readonly hold?: (index: number) => void;
}

const DIAMETERS = { corner: 99, hex: 170, edge: 82, road: 96 };

export function spotsView(layout: Layout, { kind, label, spots, home, tap, hold }: Spots): View {
  const { width, height } = extent(layout);
  const size = `width:${(100 * DIAMETERS[kind]) / width}%`;
  const spotView = ({ point, label, name, tip, advised }: Spot, index: number) => {
    const [left, top] = [50 + (100 * point.x) / width, 50 + (100 * point.y) / height];
    const inspect = (event: Event) => {
      if (!hold) return;
      event.preventDefault();
      event.stopPropagation();
      hold(index);
    };
    const key = (event: KeyboardEvent) => {
      if (event.key === "Tab") holdTabStop(event.target as Element);
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key.toLowerCase() === "i") inspect(event);
      else step(event, neighbor(spots, index, event.key, kind === "edge" || kind === "road"));
    };
    return html`<button class="spot ${left < 30 ? "west" : left > 70 ? "east" : ""} ${top < 25 ? "north" : ""}"
      .style=${`left:${left}%;top:${top}%;${size}`} tabindex=${live(index === home ? "0" : "-1")}
      data-corner=${kind === "corner" ? index : nothing} data-hex=${kind === "hex" ? index : nothing}
      data-edge=${kind === "edge" ? index : nothing} data-road=${kind === "road" ? name : nothing}
      ?data-advised=${advised}
      aria-label=${label} data-tip=${tip ?? nothing}
      @click=${() => tap?.(index)} @contextmenu=${inspect} @keydown=${key}></button>`;
  };
  return html`<div class="spots" role="group" aria-label=${label} ?inert=${!tap}>${spots.map(spotView)}</div>`;
}

/** So that Tab leaves the board from wherever the arrows have led. */
function holdTabStop(target: Element): void {
  for (const spot of target.parentElement?.querySelectorAll("button") ?? []) {
    spot.tabIndex = spot === target ? 0 : -1;
  }
}

function step(event: KeyboardEvent, index: number | undefined): void {
  if (index === undefined) return;
  event.preventDefault();
  event.stopPropagation();
  (event.target as Element).parentElement?.querySelectorAll("button")[index]?.focus();
}

/** Left and right go in order, and so reach every spot. Up and down go to the nearest that way. */
function neighbor(spots: readonly Spot[], index: number, key: string, isRing: boolean) {
  const count = spots.length;
  const inOrder = (by: number) => (index + by + count) % count;
  const nearest = (by: number) => {
    const from = at(spots, index).point;
    const cost = ({ point }: Spot) =>
      (point.y - from.y) * by > 0 ? Math.hypot(1.2 * (point.x - from.x), point.y - from.y) : 1e9;
    const costs = spots.map(cost);
    const least = Math.min(...costs);
    return least < 1e9 ? costs.indexOf(least) : index;
  };
  const vertical = isRing ? inOrder : nearest;
  const moves: Record<string, number> = {
    ArrowLeft: inOrder(-1),
    ArrowRight: inOrder(1),
    ArrowUp: vertical(-1),
    ArrowDown: vertical(1),
    Home: 0,
    End: count - 1,
  };
  return moves[key];
}
