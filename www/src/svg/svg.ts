// The entry of "osadnici/svg": the page's drawing of a position, as a document of its own.

import { nothing, type SVGTemplateResult, svg } from "lit/html.js";
import { type Advice, advise, readPosition, survey } from "../../../js/engine.ts";
import { diagramOver } from "../art/diagram.ts";
import { island, islandOf } from "../art/island.ts";
import { INK } from "../art/paint.ts";
import { badge, laidRoad, road, star, village } from "../art/pieces.ts";
import { cornerPoint, extent, translate } from "../art/places.ts";
import { nearTies, ranking } from "../engine/ranking.ts";
import { allSeats, at, type Board, layoutFor, placedOn } from "../state/board.ts";
import { COLORS, type Color } from "../state/table.ts";
import { oneOf, parsed, readColors, readDiagram, unknownWord } from "../text/authored.ts";
import { describeIsland, describeMarks } from "../text/island.ts";
import en from "../text/languages/en.ts";
import type * as api from "./api.ts";
import { linesOf } from "./caption.ts";
import { markup } from "./markup.ts";

const PARAMS = ["players", "player", "playedBefore", "criterion", "rules"];
const OPTIONS = [...PARAMS, ..."marks arrows highlight caption colors advice theme".split(" ")];
const THEMES = {
  light: { sea: "#5fb0c4", paper: "#faf5ea", ink: INK },
  dark: { sea: "#173f52", paper: "#1f1b18", ink: "#f1e9dc" },
};
const CAPTION = { size: 36, line: 50, margin: 28 };
/** Pixels to a unit of the drawing, where nothing else sets its size. */
const SCALE = 0.6;

export const boardSvg: typeof api.boardSvg = (input, options) => {
  const read = parsed(options);
  // A text that is no plain JSON object goes to the core, which reads or refuses it as `advise` does.
  const isText = typeof read === "string" || (typeof options === "string" && Array.isArray(read));
  const given: Record<string, unknown> = isText ? {} : { ...Object(read) };
  const stray = Object.keys(given).find((key) => !OPTIONS.includes(key));
  if (stray !== undefined) throw unknownWord("options", stray, OPTIONS);
  const params = isText
    ? String(options)
    : Object.fromEntries(PARAMS.map((name) => [name, given[name]]));
  const { board } = readPosition(input, params);
  const diagram = readDiagram((name) => given[name], board);
  const colors = readColors(given.colors) ?? COLORS;
  const { sea, paper, ink } = THEMES[oneOf("theme", given.theme, ["light", "dark"])];
  const advice = diagram.adviceHidden ? null : advise(input, params);

  const layout = layoutFor(board);
  const { width, height } = extent(layout);
  const lines = linesOf(diagram.caption, CAPTION.size, width - 2 * CAPTION.margin);
  const foot = lines.length && lines.length * CAPTION.line + 2 * CAPTION.margin;
  const band = (top: number, tall: number, fill: string) =>
    svg`<rect x=${-width / 2} y=${top} width=${width} height=${tall} fill=${fill}/>`;
  const caption = lines.map(
    (line, row) =>
      svg`<text y=${height / 2 + CAPTION.margin + CAPTION.size + row * CAPTION.line}>${line}</text>`,
  );
  const starred = advice ? ranking(advice).slice(0, 1) : [];
  const covered = [...board.villages, ...starred.map(({ corner }) => corner)];
  const shown = islandOf(board);
  return markup(svg`<svg xmlns="http://www.w3.org/2000/svg" role="img"
    viewBox="${-width / 2} ${-height / 2} ${width} ${height + foot}"
    width=${Math.round(width * SCALE)} height=${Math.round((height + foot) * SCALE)}
    font-family="system-ui, 'Noto Sans', 'DejaVu Sans', sans-serif" font-weight="700"
    text-anchor="middle" stroke-linejoin="round">
    <title>${diagram.caption || en.board.label}</title><desc>${describeIsland(en, shown)} ${describeMarks(en, board, diagram)}</desc>
    ${band(-height / 2, height + foot, sea)}${island(layout, shown)}
    ${diagramOver(layout, diagram, pieces(board, colors, advice), covered)}
    ${foot ? band(height / 2, foot, paper) : nothing}
    <g fill=${ink} font-size=${CAPTION.size} font-weight="400">${caption}</g></svg>`);
};

function pieces(board: Board, colors: readonly Color[], advice: Advice | null): SVGTemplateResult {
  const point = (corner: number) => cornerPoint(layoutFor(board), corner);
  const on = (corner: number, piece: SVGTemplateResult) =>
    svg`<g transform=${translate(point(corner))}>${piece}</g>`;
  const { order, cities } = survey(board);
  const built = placedOn(board).map(({ corner, road }, turn) => {
    const seat = at(order, turn);
    const color = at(colors, allSeats().indexOf(seat));
    const laid = road === null ? nothing : laidRoad(point(corner), point(road), color);
    return svg`${laid}${on(corner, village(seat, color, cities[turn]))}`;
  });
  const [top] = advice ? ranking(advice) : [];
  if (!advice || !top) return svg`${built}`;
  const ties = nearTies(advice).map(({ corner }) => on(corner, badge("tie", "≈")));
  return svg`${built}${ties}${on(top.corner, star())}${road(point(top.corner), point(top.road))}`;
}
