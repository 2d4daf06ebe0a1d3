// What the page uses beyond `readPicture`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { geometry } from "../../dist/index.js";
import { blank, hexesOf, pixelOf, pixelsOf, SHOWN } from "./support.mjs";

const bundle = new URL("../../target/picture-reader.mjs", import.meta.url);
const entryPoints = [fileURLToPath(new URL("../../js/picture/reader.ts", import.meta.url))];
await build({ entryPoints, bundle: true, format: "esm", outfile: fileURLToPath(bundle) });
const { scan } = await import(bundle);

const { hexes, corners } = geometry(19);
const isNear = ([x, y], [u, v]) => Math.hypot(x - u, y - v) < 6;
const pinsOf = (name, indices) => indices.map((index) => SHOWN[name].hexes[index].slice(0, 2));

test("the homography leads from each hex to its pixel", async () => {
  const { homography, board } = await scan(pixelsOf("tilted"));
  hexes.forEach((hex, index) => {
    const shown = SHOWN.tilted.hexes.find((it) => isNear(it, pixelOf(homography, hex)));
    assert.equal(shown?.[2], board.hexes[index].resource, `hex ${index}`);
  });
});

test("harbours are read on a screen", async () => {
  const { homography, board, harborPlaces } = await scan(pixelsOf("screen"));
  const at = (...ends) => pixelOf(homography, ...ends.map((end) => corners[end]));
  const { harbors } = SHOWN.screen;

  assert.equal(board.harbors.length, 9);
  board.harbors.forEach((harbor, index) => {
    assert.equal(harbor.kind, harbors.find((it) => isNear(it, at(...harbor.corners)))?.[2]);
    assert.deepEqual(harborPlaces[index].corners, harbor.corners);
  });
});

test("most settlements and roads are read on a screen, and no settlement is made up", async () => {
  const { homography, pieces } = await scan(pixelsOf("screen"));
  const at = (...ends) => pixelOf(homography, ...ends.map((end) => corners[end]));
  const { settlements, roads } = SHOWN.screen;
  assert.ok(pieces.every(({ corner }) => settlements.some((it) => isNear(it, at(corner)))));
  // The sample has pieces on land of their own colour, which may be missed.
  assert.ok(pieces.length >= settlements.length * 0.75, `${pieces.length} settlements`);
  const isBuilt = ({ corner, road }) =>
    road !== null && roads.some((it) => isNear(it, at(corner, road)));
  assert.ok(pieces.filter(isBuilt).length >= pieces.length / 2);
});

test("rough pins give the board in their turn", async () => {
  const offsets = [
    [12, -8],
    [-10, -10],
    [6, 12],
    [-12, 5],
  ];
  const points = pinsOf("turned", [0, 2, 16, 18]).map(([x, y], i) => [
    x + offsets[i][0],
    y + offsets[i][1],
  ]);
  assert.deepEqual(
    (await scan(pixelsOf("turned"), { size: 19, points })).board.hexes,
    hexesOf("turned"),
  );

  const large = { size: 30, points: pinsOf("extension", [0, 2, 27, 29]) };
  assert.deepEqual((await scan(pixelsOf("extension"), large)).board.hexes, hexesOf("extension"));
});

test("pins on no board give one with every hex in doubt", async () => {
  const pins = { size: 19, points: pinsOf("screen", [0, 2, 16, 18]) };
  for (const picture of [pixelsOf("clutter"), blank(1, 1)]) {
    const { doubts } = await scan(picture, pins);
    assert.equal(new Set(doubts.map((path) => path.match(/\d+/)?.[0])).size, 19);
  }
});

test("pins that cross, mirror or meet are refused", async () => {
  for (const order of [
    [0, 2, 18, 16],
    [2, 0, 18, 16],
    [0, 0, 0, 0],
    [0, 2, 16],
  ]) {
    const pins = { size: 19, points: pinsOf("screen", order) };
    await assert.rejects(scan(pixelsOf("screen"), pins), { code: "bad-pins" });
  }
});
