// What the page uses beyond `readPicture`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { geometry } from "../../dist/index.js";
import { blank, hexesOf, mirrored, pixelOf, pixelsOf, redrawn, SHOWN } from "./support.mjs";

const bundle = new URL("../../target/picture-reader.mjs", import.meta.url);
const entryPoints = [fileURLToPath(new URL("../../js/picture/scan.ts", import.meta.url))];
await build({ entryPoints, bundle: true, format: "esm", outfile: fileURLToPath(bundle) });
const { scan } = await import(bundle);

const { hexes, corners, coast } = geometry(19);
const isNear = ([x, y], [u, v]) => Math.hypot(x - u, y - v) < 6;
const pinsOf = (name, indices) => indices.map((index) => SHOWN[name].hexes[index].slice(0, 2));

test("the homography leads from each hex to its pixel", async () => {
  const { homography, board } = await scan(pixelsOf("tilted"));
  hexes.forEach((hex, index) => {
    const shown = SHOWN.tilted.hexes.find((it) => isNear(it, pixelOf(homography, hex)));
    assert.equal(shown?.[2], board.hexes[index].resource, `hex ${index}`);
  });
});

/** What the sample shows, by the corners that the homography of its scan gives. */
function truthOf(name, { homography }, place = (pixel) => pixel) {
  const at = (...ends) => pixelOf(homography, ...ends.map((end) => corners[end]));
  const harbors = SHOWN[name].harbors.map(([x, y, kind]) => ({
    kind,
    corners: coast.find((ends) => isNear(place([x, y]), at(...ends))).toSorted((a, b) => a - b),
  }));
  const pieces = SHOWN[name].pieces.map(({ color, city, ...shown }) => {
    const corner = corners.findIndex((_, corner) => isNear(place(shown.at), at(corner)));
    const road = corners[corner].neighbors.find((end) =>
      isNear(place(shown.road), at(corner, end)),
    );
    return { corner, color, road, city };
  });
  return { harbors: new Set(harbors), pieces: pieces.toSorted((a, b) => a.corner - b.corner) };
}

/** In photos, cities and settlements are often mistaken for each other, as docs/pictures.md says. */
const withoutCity = ({ city, ...piece }) => piece;

test("a city is told from settlements on a screen", async () => {
  const read = await scan(pixelsOf("screen"));
  assert.deepEqual(read.pieces, truthOf("screen", read).pieces);
  assert.equal(read.pieces.filter(({ city }) => city).length, 1);
});

for (const name of ["screen", "turned", "tilted"]) {
  test(`${name}: every harbour is read, and every piece with its colour and road`, async () => {
    const read = await scan(pixelsOf(name));
    const { harbors, pieces } = truthOf(name, read);
    assert.deepEqual(new Set(read.board.harbors), harbors);
    assert.deepEqual(read.pieces.map(withoutCity), pieces.map(withoutCity));
    assert.equal(read.harborSigns.length, 9);
  });
}

test("a mirrored picture is flipped back, with its harbours and pieces", async () => {
  const picture = pixelsOf("turned");
  const read = await scan(mirrored(picture));
  const { harbors, pieces } = truthOf("turned", read, ([x, y]) => [picture.width - x, y]);
  assert.deepEqual(read.board.hexes, hexesOf("turned", 1));
  assert.deepEqual(new Set(read.board.harbors), harbors);
  assert.deepEqual(read.pieces.map(withoutCity), pieces.map(withoutCity));
});

/** The screen sample with all within `radius` of a pixel taken from near another. */
function patched([x, y], [fromX, fromY], radius) {
  const picture = pixelsOf("screen");
  return redrawn(picture, picture.width, picture.height, (u, v) =>
    Math.hypot(u - x, v - y) < radius ? [fromX + (u - x) / 9, fromY + (v - y) / 9] : [u, v],
  );
}

test("a road whose settlement cannot be seen is the doubt that a piece is missing", async () => {
  const hidden = SHOWN.screen.pieces.find(({ color, city }) => color === "white" && !city);
  const whole = await scan(pixelsOf("screen"));
  const [x, y] = SHOWN.screen.hexes.find(([, , resource]) => resource === "wheat");
  const { doubts, pieces } = await scan(patched(hidden.at, [x - 30, y], 23));
  assert.deepEqual([whole.doubts.includes("pieces"), doubts.includes("pieces")], [false, true]);
  assert.equal(pieces.length, 7);
});

test("a board without its coast has no harbours, and says so", async () => {
  const picture = pixelsOf("screen");
  const isLand = (x, y) => SHOWN.screen.hexes.some(([u, v]) => Math.hypot(x - u, y - v) < 52);
  const bare = redrawn(picture, picture.width, picture.height, (x, y) =>
    isLand(x, y) ? [x, y] : null,
  );
  const { board, doubts } = await scan(bare);
  assert.deepEqual([board.harbors, doubts.includes("harbors")], [undefined, true]);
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

test("pins on no board give none", async () => {
  const pins = { size: 19, points: pinsOf("screen", [0, 2, 16, 18]) };
  for (const picture of [pixelsOf("clutter"), blank(1, 1)]) {
    await assert.rejects(scan(picture, pins), { details: { reason: "not-found" } });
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
