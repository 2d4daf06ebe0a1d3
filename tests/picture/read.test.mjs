import assert from "node:assert/strict";
import { test } from "node:test";
import { advise } from "../../dist/index.js";
import * as entry from "../../dist/picture.js";
import { hexesOf, pixelsOf, redrawn, SHOWN } from "./support.mjs";

const { readPicture } = entry;
const hexDoubts = ({ doubts }) => doubts.filter((path) => path.startsWith("hexes"));

test("the entry exports one function, whose result has three keys", async () => {
  assert.deepEqual(Object.keys(entry), ["readPicture"]);
  assert.deepEqual(Object.keys(await readPicture(pixelsOf("screen"))), [
    "board",
    "doubts",
    "pieces",
  ]);
});

// The samples lie at 0°, 77°, -140° and 100°. The large board can only be turned by half.
for (const [name, sixths] of Object.entries({ screen: 0, turned: 1, tilted: -2, extension: 3 })) {
  test(`${name}: the board is read in the nearest turn, and can be advised on`, async () => {
    const reading = await readPicture(pixelsOf(name));
    assert.deepEqual(reading.board.hexes, hexesOf(name, sixths));
    assert.ok(hexDoubts(reading).length <= 2, String(reading.doubts));
    assert.deepEqual(
      advise(reading.board).warnings.filter(({ code }) => /count/.test(code)),
      [],
    );
  });
}

test("a picture upside down gives the board upside down", async () => {
  const picture = pixelsOf("turned");
  const { width, height } = picture;
  const flipped = redrawn(picture, width, height, (x, y) => [width - 1 - x, height - 1 - y]);
  assert.deepEqual((await readPicture(flipped)).board.hexes, hexesOf("turned", 4));
});

test("a board is found in a corner of a wide, transparent picture", async () => {
  const wide = redrawn(pixelsOf("screen"), 2400, 1300, (x, y) => [x - 1550, y - 40]);
  assert.deepEqual((await readPicture(wide)).board.hexes, hexesOf("screen"));
});

test("a picture too large to keep whole reads the same", async () => {
  const large = redrawn(pixelsOf("screen"), 2401, 2041, (x, y) => [x / 3, y / 3]);
  assert.deepEqual((await readPicture(large)).board.hexes, hexesOf("screen"));
});

/** The screen sample with the tokens of some hexes replaced: `{to: from}`, by index. */
function withTokens(moves) {
  const picture = pixelsOf("screen");
  const { hexes } = SHOWN.screen;
  return redrawn(picture, picture.width, picture.height, (x, y) => {
    for (const [to, from] of Object.entries(moves)) {
      const [dx, dy] = [x - hexes[to][0], y - hexes[to][1]];
      if (Math.hypot(dx, dy - 19) > 22) continue;
      return from === null ? null : [hexes[from][0] + dx, hexes[from][1] + dy];
    }
    return [x, y];
  });
}

test("the box's counts settle one hidden token", async () => {
  const reading = await readPicture(withTokens({ 0: null }));
  assert.deepEqual(reading.board.hexes, hexesOf("screen"));
});

test("two hidden tokens that could change places are both in doubt", async () => {
  const reading = await readPicture(withTokens({ 0: null, 1: null }));
  assert.deepEqual(hexDoubts(reading), ["hexes[0].number", "hexes[1].number"]);
});

test("a clear token wins over the box's counts", async () => {
  const expected = hexesOf("screen");
  expected[0].number = expected[1].number;
  assert.deepEqual((await readPicture(withTokens({ 0: 1 }))).board.hexes, expected);
});

test("a hex that is cut off is in doubt", async () => {
  const picture = pixelsOf("screen");
  const cut = redrawn(picture, SHOWN.screen.hexes[11][0] - 15, picture.height, (x, y) => [x, y]);
  assert.ok((await readPicture(cut)).doubts.includes("hexes[11].resource"));
});
