// What stands on corners and edges, each drawn around the origin unless it joins two points.

import { nothing, type SVGTemplateResult, svg } from "lit/html.js";
import type { Color } from "../state/table.ts";
import { GOLD, INK, letterOn, NIGHT, PIECES } from "./paint.ts";
import { arrowhead, between, line, type Point, translate } from "./places.ts";

/** The outline of each piece, and the baseline and size of the letter on it. */
const SETTLEMENT = { outline: "M0-37 31-9v36h-62V-9z", baseline: 16, size: 40 };
const CITY = { outline: "M-42 29V-21L-21-47 0-21v9h42V29z", baseline: 22, size: 38 };
const STAR = "m0-21 6 13.5 15 1.5-11 10 3 14.5L0 11l-13 7.5L-10 4l-11-10 15-1.5z";

/** By a badge's first class. */
const BADGES: Record<string, { fill?: string; rim?: string; letter?: string; size?: number }> = {
  rank: { fill: NIGHT, letter: "#fff" },
  tie: { fill: GOLD, rim: NIGHT, letter: NIGHT, size: 36 },
  grow: { rim: NIGHT, size: 36 },
  heat0: { fill: "#e9eef2", size: 25 },
  heat1: { fill: "#ffe9a8", size: 26 },
  heat2: { fill: "#ffab4f" },
  heat3: { fill: "#d1361f", letter: "#fff" },
  heat4: { fill: "#790f3f", letter: "#fff", size: 33 },
};

/** A settlement, or a city, with its owner's letter. */
export function village(seat: string, color: Color, isCity = false): SVGTemplateResult {
  const { outline, baseline, size } = isCity ? CITY : SETTLEMENT;
  return svg`<g class="village ${color}${isCity ? " city" : ""}"><path class="outline" d=${outline} stroke="#fff" stroke-width="13"/>
    <path class="house" d=${outline} fill=${PIECES[color]} stroke=${INK} stroke-width="4"/>
    <text y=${baseline} font-size=${size} fill=${letterOn(color)}>${seat}</text></g>`;
}

/** A piece that is not on the board yet: pale and dashed, like a road that is on offer. */
export function ghost(label: string | number, color: Color, isCity = false): SVGTemplateResult {
  const { outline, baseline } = isCity ? CITY : SETTLEMENT;
  const size = String(label).length > 1 ? 31 : isCity ? 36 : 40;
  return svg`<g class="ghost ${color}${isCity ? " city" : ""}">
    <path d=${outline} fill="#fff" stroke="#fff" stroke-width="15"/>
    <path d=${outline} fill=${PIECES[color]} fill-opacity=".5" stroke=${NIGHT} stroke-width="4"
      stroke-dasharray="9 8" stroke-linecap="round"/>
    <text y=${baseline} font-size=${size} letter-spacing="-2" fill=${NIGHT}>${label}</text></g>`;
}

/** The ghost on the corner that a waiting seat will probably get. It stands on the star's disc. */
export function likelyPiece(color: Color, isCity: boolean): SVGTemplateResult {
  return svg`<circle r="52" fill=${GOLD} stroke="#fff" stroke-width="4"/><circle r="43" fill=${NIGHT}/>
    <g transform="translate(0 2)scale(${isCity ? 0.62 : 0.72})">${ghost("?", color, isCity)}</g>`;
}

export function star(): SVGTemplateResult {
  return svg`<g class="advised" fill=${GOLD} stroke-width="4"><circle class="halo" r="41" stroke="#fff"/>
    <circle r="31" fill=${NIGHT}/><path class="star" d=${STAR} stroke=${GOLD}/></g>`;
}

/** A disc with a few characters on it. `kind` is one or more classes. */
export function badge(kind: string, label: string | number, radius = 24): SVGTemplateResult {
  const [first = ""] = kind.split(" ");
  const { fill = "#fff", rim = "#fff", letter = INK, size = 29 } = BADGES[first] ?? {};
  return svg`<g class="badge ${kind}" fill=${letter} font-size=${size} letter-spacing="-1">
    <circle r=${radius} fill=${fill} stroke=${rim} stroke-width="4"/><text y="10">${label}</text></g>`;
}

export function ring(): SVGTemplateResult {
  return svg`<g fill="none"><circle class="ring under" r="45" stroke="#fff" stroke-width="16"/>
    <circle class="ring" r="45" stroke=${NIGHT} stroke-width="8"/></g>`;
}

export function cornerNumber(corner: number, below: number): SVGTemplateResult {
  return svg`<g class="corner-number" transform="translate(0 ${below})">
    <rect x="-20" y="-15" width="40" height="30" rx="9" fill="#fff" stroke="#8a7248" stroke-width="2"/>
    <text y="9" font-size="25" fill=${INK}>${corner}</text></g>`;
}

/** A line with a rim, so that it shows on any ground. */
export function rimmed(path: string, color: string, width: number, rim = "#fff") {
  return svg`<g fill="none" stroke-linecap="round"><path d=${path} stroke=${rim} stroke-width=${width + 8}/>
    <path d=${path} stroke=${color} stroke-width=${width}/></g>`;
}

/** The way that an advised road should go. */
export function road(from: Point, to: Point): SVGTemplateResult {
  const [tail, tip] = [between(from, to, 0.46), between(from, to, 0.78)];
  return svg`<g class="road">${rimmed(line(tail, tip) + arrowhead(tail, tip, 14), NIGHT, 10)}</g>`;
}

/** It runs out from under its village, whose letter says whose it is. */
export function laidRoad(from: Point, to: Point, color: Color): SVGTemplateResult {
  const path = line(between(from, to, 0.1), between(from, to, 0.76));
  return svg`<g class="laid-road ${color}"><path d=${path} stroke="#fff" stroke-width="32" stroke-linecap="round"/>
    ${rimmed(path, PIECES[color], 16, INK)}</g>`;
}

/** A road that one tap would lay: pale and dashed, or gold and pointed if it is advised. */
export function offeredRoad(from: Point, to: Point, color: Color, advised = false) {
  const turn = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const plank = "M50-19h32a19 19 0 0 1 0 38H50a19 19 0 0 1 0-38z";
  return svg`<g class="offered-road ${color} ${advised ? "pointed" : ""}"
    transform="${translate(from)}rotate(${turn})" stroke-linecap="round" stroke-width="5">
    <path d=${plank} fill="#fff" stroke="#fff" stroke-width="14"/>
    <path d=${plank} fill=${advised ? GOLD : PIECES[color]} fill-opacity=${advised ? 1 : 0.45}
      stroke=${NIGHT} stroke-dasharray=${advised ? "none" : "7 10"}/>
    ${advised ? svg`<path d="M52 0h34m-10-9 10 9-10 9" fill="none" stroke=${NIGHT} stroke-width="6"/>` : nothing}</g>`;
}
