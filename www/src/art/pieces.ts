// What stands on corners and edges, each drawn around the origin unless it joins two points.

import { type SVGTemplateResult, svg } from "lit/html.js";
import { between, line, type Point, translate } from "./places.ts";

const HOUSE = "M0-37 31-9v36h-62V-9z";
const STAR = "m0-21 6 13.5 15 1.5-11 10 3 14.5L0 11l-13 7.5L-10 4l-11-10 15-1.5z";

export function village(seat: string, color: string): SVGTemplateResult {
  return svg`<g class="village ${color}"><path class="outline" d=${HOUSE}/>
    <path class="house" d=${HOUSE}/><text y="16">${seat}</text></g>`;
}

export function star(): SVGTemplateResult {
  return svg`<g class="advised"><circle class="halo" r="41"/><circle class="disc" r="31"/>
    <path class="star" d=${STAR}/></g>`;
}

/** A disc with a few characters on it. `kind` is a class in picture.css. */
export function badge(kind: string, label: string | number, radius = 24): SVGTemplateResult {
  return svg`<g class="badge ${kind}"><circle r=${radius}/><text y="10">${label}</text></g>`;
}

export function ring(): SVGTemplateResult {
  return svg`<circle class="ring under" r="45"/><circle class="ring" r="45"/>`;
}

export function cornerNumber(corner: number, below: number): SVGTemplateResult {
  return svg`<g class="corner-number" transform="translate(0 ${below})">
    <rect x="-20" y="-15" width="40" height="30" rx="9"/>
    <text y="9">${corner}</text></g>`;
}

export function road(from: Point, to: Point): SVGTemplateResult {
  const tip = between(from, to, 0.77);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const arrow = (
    kind: string,
  ) => svg`<g class=${kind}><path d=${line(between(from, to, 0.46), tip)}/>
    <path d="M-13-14 1 0-13 14" transform="${translate(tip)}rotate(${angle})"/></g>`;
  return svg`${arrow("road under")}${arrow("road")}`;
}
