// What other programs write: read where we know it, and otherwise refused honestly.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { beginnersBoard, geometry, randomBoard, readBoard } from "osadnici";
import { hexesAsRead } from "../../dist/engine.js";
import { inRows, inWords, thrown, wordFirst } from "./support.mjs";

const { hexes } = beginnersBoard();
const rows = inWords({ hexes });
const refusal = (input) => thrown(() => readBoard(input));

/** `board` in the shape of Catanatron's game state, with `later` actions after the draft's. */
function asCatanatron(board, later = []) {
  const { hexes, corners } = geometry(19);
  const cube = ({ x, y }) => {
    const [c, across] = [Math.round(y / 1.5), Math.round(x / Math.sqrt(0.75))];
    return [(across - c) / 2, (-across - c) / 2, c];
  };
  const land = board.hexes.map(({ resource, number }, hex) => ({
    coordinate: cube(hexes[hex]),
    tile: number
      ? { type: "RESOURCE_TILE", resource: resource.toUpperCase(), number }
      : { type: "DESERT" },
  }));
  const ports = board.harbors.map(({ kind, corners: ends }) => {
    const hex = hexes.find((it) => ends.every((end) => it.corners.includes(end)));
    const [a, b] = ends.map((end) => corners[end]);
    const sea = { x: a.x + b.x - hex.x, y: a.y + b.y - hex.y };
    const [dx, dy] = [hex.x - sea.x, Math.round(hex.y - sea.y)];
    const direction = (dy < 0 ? "NORTH" : dy > 0 ? "SOUTH" : "") + (dx > 0 ? "EAST" : "WEST");
    const resource = kind === "any" ? null : kind.toUpperCase();
    return { coordinate: cube(sea), tile: { type: "PORT", direction, resource } };
  });
  const WAYS = ["NORTH", "NORTHEAST", "SOUTHEAST", "SOUTH", "SOUTHWEST", "NORTHWEST"];
  const id = (corner) => 53 - corner;
  const nodes = corners.map(({ hexes: [at] }, corner) => [
    id(corner),
    { tile_coordinate: cube(hexes[at]), direction: WAYS[hexes[at].corners.indexOf(corner)] },
  ]);
  const actions = board.villages.flatMap((village, turn) => [
    ["RED", "BUILD_SETTLEMENT", id(village)],
    ["RED", "BUILD_ROAD", [id(village), id(board.roads[turn])].sort((a, b) => a - b)],
  ]);
  return {
    tiles: [...ports, { coordinate: [0, 3, -3], tile: { type: "WATER" } }, ...land.reverse()],
    nodes: Object.fromEntries(nodes),
    colors: ["RED", "BLUE"],
    action_records: [...actions, ...later].map((action) => [action, null]),
  };
}

test("Catanatron's state gives its board and its draft, and nothing built later", () => {
  const later = [
    ["RED", "ROLL", [3, 4]],
    ["RED", "BUILD_ROAD", [0, 3]],
    ["RED", "BUILD_SETTLEMENT", 0],
  ];
  for (const seed of [1, 2, 3]) {
    const board = {
      ...randomBoard({ seed }),
      players: 2,
      villages: [28, 13, 44, 31],
      roads: [33, 8, 40, 36],
    };
    const state = asCatanatron(board, later);
    for (const input of [state, JSON.stringify(state)])
      assert.deepEqual(readBoard(input), readBoard(board));
    assert.equal(refusal({ ...state, nodes: {} }).code, "not-a-board");
  }
});

test("coordinates that we cannot follow must agree with the order", () => {
  const placed = hexes.map((hex, at) => ({
    ...hex,
    x: geometry().hexes[at].x,
    y: -geometry().hexes[at].y,
  }));
  assert.deepEqual(readBoard({ hexes: placed }).board.hexes, hexes);
  const swapped = (list) => [list.at(-1), ...list.slice(1, -1), list[0]];
  for (const input of [
    { hexes: swapped(placed) },
    { hexes: swapped(placed.map(({ x, y, ...hex }) => ({ ...hex, position: [x, y] }))) },
    { hexes: swapped(hexes.map((hex, index) => ({ ...hex, index }))) },
    { hexes: hexes.map((hex, at) => ({ ...hex, q: at % 5, r: Math.floor(at / 5) })) },
    swapped(inRows(hexes).map((row, at) => `Row ${at + 1}: ${row.map(wordFirst)}`)).join("\n"),
  ]) {
    assert.equal(refusal(input).code, "bad-coordinates");
  }
});

test("other formats are said to be none of ours", () => {
  const moves = Array.from({ length: 6 }, (_, turn) => `move ${turn}: red builds at (${turn} N)`);
  for (const input of [
    "board|land={ 3 1 4 1 5 }|dice={ 9 2 6 }",
    '<map><field kind="2" roll="8"/></map>',
    '{"map": {"cells": [1, 2, 3]}, "version": 2}',
    "https://example.org/generator?seed=a8f3",
    ["log 1.2", `land: ${hexes.map((hex) => hex.resource)}`, ...moves].join("\n"),
  ]) {
    const { code, message } = refusal(input);
    assert.equal(code, "not-a-board", input);
    assert.match(message, /not a format of ours.*JSON.*code.*link.*rows.*Catanatron/);
  }
  for (const almost of ["{hexes: []}", "{'hexes': []}"])
    assert.match(refusal(almost).message, /double quotes/);
});

test("Seafarers is refused as such", () => {
  const withSea = [...hexes, ...Array(18).fill({ resource: "sea" })];
  for (const input of [
    rows.replace("brick 6", "gold 6"),
    { hexes: withSea },
    `Seafarers\n${rows}\nore 5, wood 4`,
  ]) {
    assert.equal(refusal(input).code, "base-game-only");
    assert.match(refusal(input).message, /Seafarers.*not supported/);
  }
});

test("a word is suggested only when it is near", () => {
  const nearest = (word) => refusal(rows.replace("brick 6", `${word} 6`)).details.nearest;
  assert.deepEqual(["brik", "montians", "pietra", "corn"].map(nearest), [
    "brick",
    "mountains",
    "",
    "",
  ]);
  assert.doesNotMatch(refusal(rows.replace("brick", "pietra")).message, /nearest/);
});

test("a picture is said to be one, however large", () => {
  const png = readFileSync("www/icon.png");
  const starts = ["\xff\xd8\xff\xe1", "GIF89a", "RIFF\0\0\0\0WEBPVP8 ", "\0\0\0\x18ftypheic"];
  const photos = starts.map((start) => Buffer.from(start.padEnd(3e6, "\0"), "latin1"));
  for (const input of [png, png.toString(), ...photos])
    assert.equal(refusal(input).code, "picture");
});

test("the page gets the hexes of a refused board, to mark the mistake on", () => {
  const read = hexes.map(({ resource, number = null }) => ({ resource, number }));
  const mistyped = rows.replace("brick 6", "brik 6");
  assert.deepEqual(hexesAsRead(mistyped), read.with(4, { resource: null, number: 6 }));
  const json = Buffer.from(
    JSON.stringify({ hexes: hexes.with(4, { resource: "brick", number: 7 }) }),
  );
  assert.deepEqual(hexesAsRead(json), read.with(4, { resource: "brick", number: 7 }));
  assert.deepEqual(hexesAsRead(rows.replace("brick 6,", "")), []);
});
