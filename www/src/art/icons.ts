// A picture for each terrain, 100 wide, standing on y = 0 and centred on x = 0.

import { type SVGTemplateResult, svg } from "lit/html.js";
import type { Terrain } from "../state/board.ts";
import { LAND } from "./paint.ts";

const fir = (place: string, fill: string) => svg`<g transform=${place}>
  <path d="M-4 0v-12h8v12z" fill="#6b4226"/>
  <path d="M0-64 14-43H8l12 17h-7l11 16h-48l11-16h-7l12-17h-6z" fill=${fill} stroke="#17402a"/>
  <path d="M0-60 10-45H3l12 17H8l11 16H0z" fill="#17402a" opacity=".25"/></g>`;

const brick = (x: number, y: number, fill: string) => svg`
  <rect x=${x} y=${y} width="28" height="16" rx="3" fill=${fill} stroke="#6e2814"/>
  <path d="M${x + 5} ${y + 5}h11" stroke="#ffd9b8" opacity=".7"/>`;

const ear = (turn: number) => svg`<g transform="rotate(${turn} 0 -9)" stroke="#7a4409">
  <path d="M0 0v-30"/>
  <path fill="#d98616" stroke-width="1.5" d="M0-20q-10-2-9-14 9 2 9 14 0-12 9-14 1 12-9 14z
    m0-11q-10-2-9-14 9 2 9 14 0-12 9-14 1 12-9 14zm0-11q-8-8 0-19 8 11 0 19z"/></g>`;

const PICTURES: Record<Terrain, SVGTemplateResult> = {
  wood: svg`${fir("translate(-28)scale(.72)", "#2f7d45")}
    ${fir("translate(28)scale(.78)", "#2f7d45")}${fir("translate(0 1)", "#3f9a52")}`,
  brick: svg`${brick(-42, -17, "#c2482a")}${brick(-14, -17, "#d55d36")}${brick(14, -17, "#c2482a")}
    ${brick(-28, -33, "#d55d36")}${brick(0, -33, "#b93f24")}${brick(-14, -49, "#cc5230")}`,
  sheep: svg`<path d="M-19-14V-1M-9-14V-1M9-14V-1M18-14V-1" stroke="#3d3530" stroke-width="5"/>
    <path fill="#fffdf6" stroke="#5c6b3a" d="M-27-20a10 10 0 0 1-2-19 11 11 0 0 1 16-10
      11 11 0 0 1 18-1 11 11 0 0 1 17 7 13 13 0 0 1 1 25 11 11 0 0 1-16 4 12 12 0 0 1-18 0
      11 11 0 0 1-16-6z"/>
    <path fill="#3d3530" d="M21-45q-9-2-11 6 5 3 10 0-1 16 10 17 10 0 10-9-1-8-7-14z"/>
    <circle cx="26" cy="-47" r="6.5" fill="#fffdf6"/><circle cx="31" cy="-35" r="2" fill="#fff"/>`,
  wheat: svg`${ear(-38)}${ear(38)}${ear(0)}<path d="M-5-9H5" stroke="#a63d1e" stroke-width="5"/>`,
  ore: svg`<path d="M2 0 25-40 48 0z" fill="#7b8499" stroke="#394056"/>
    <path d="M-46 0-10-60 27 0z" fill="#69738b" stroke="#394056"/>
    <path d="M-10-58 25-1H2l-9-22 4-12z" fill="#394056" opacity=".4"/>
    <path d="M-10-57 2-37l-7 4-5-7-6 8-6-5zM25-37l6 11-6-2-6 2z" fill="#fff"/>`,
  desert: svg`<circle cx="27" cy="-42" r="11" fill="#f3a63c"/>
    <g fill="none"><path d="M-6-4v-46m0 32q-17 1-16-19m16 11q16 1 15-14" stroke="#3f6b3a" stroke-width="12"/>
    <path d="M-6-4v-46m0 32q-17 1-16-19m16 11q16 1 15-14" stroke="#79a85c" stroke-width="7"/></g>
    <path d="M-40 2Q-8-11 34 2z" fill="#c9a466"/>`,
};

export function picture(terrain: Terrain): SVGTemplateResult {
  return svg`<g stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">${PICTURES[terrain]}</g>`;
}

/** The picture on a patch of its terrain's colour, to stand in a line of text or on a key. */
export function icon(terrain: Terrain): SVGTemplateResult {
  return svg`<circle class="land ${terrain}" r="56" fill=${LAND[terrain]}/>
    <g transform="translate(0 26)scale(.92)">${picture(terrain)}</g>`;
}
