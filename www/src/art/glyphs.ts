// Line drawings for buttons, on a 24 by 24 grid.

import { html, type TemplateResult } from "lit/html.js";

const STROKES = {
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "m15 5 5 5-5 5m5-5H9a4.5 4.5 0 0 0 0 9h3",
  previous: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "m6 6 12 12M18 6 6 18",
  check: "m5 13 5 5 9-11",
  inspect: "M4 10a6 6 0 1 0 12 0 6 6 0 1 0-12 0m11 5 5 5",
  heat: "M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 3-5 0 2 1 3 2 3-1-4-1-7 1-10",
  numbers: "M10 4 8 20m8-16-2 16M5 9h15M4 15h15",
  edit: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  turn: "M19 12a7 7 0 1 1-3-5.7M17 2v5h-5",
  dice: "M4 4h16v16H4zM9 9h.1M15 15h.1M15 9h.1M9 15h.1",
  book: "M12 6q-4-3-9-1v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  target: "M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0m5 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  open: "M3 6h6l2 2h10v11H3z",
  link: "m9 15 6-6m-4-3 1-1a4.9 4.9 0 0 1 7 7l-1 1m-5 5-1 1a4.9 4.9 0 0 1-7-7l1-1",
  image: "M4 5h16v14H4zm0 11 5-5 7 8m0-10h.1",
  save: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zm6 5a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  people:
    "M5.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2 20a7 6 0 0 1 14 0M16 4.5a3.5 3.5 0 0 1 0 7m2.5 3.5q3.5 1.5 3.5 5",
  scales: "M12 4v16m-4 0h8M5 7h14M5 7l-3 7q3 3 6 0zm14 0-3 7q3 3 6 0z",
  calendar: "M4 6h16v14H4zm0 5h16M8 3v4m8-4v4",
  chart: "M5 20v-7m7 7V5m7 15V10",
  hexagon: "m12 3 8 4.5v9L12 21l-8-4.5v-9z",
  code: "m8 7-5 5 5 5m8-10 5 5-5 5",
};

export type Glyph = keyof typeof STROKES;

export function glyph(name: Glyph): TemplateResult {
  return html`<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d=${STROKES[name]}/></svg>`;
}
