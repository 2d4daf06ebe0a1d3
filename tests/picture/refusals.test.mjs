import assert from "node:assert/strict";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { readPicture } from "../../dist/picture.js";
import { blank, fileOf, hexesOf, pixelsOf, redrawn, SHOWN } from "./support.mjs";

const screen = pixelsOf("screen");

const refuses = (picture, code, path = "") =>
  assert.rejects(readPicture(picture), (error) => {
    assert.ok(error instanceof Error && error.message && error.details);
    assert.deepEqual([error.code, error.path], [code, path]);
    return true;
  });

test("clutter, noise and half a board are no board", async () => {
  const noise = blank(300, 200);
  noise.data.set(noise.data.map((_, at) => (Math.imul(at * at, 2654435761) >>> 11) & 255));
  const half = redrawn(screen, screen.width, 270, (x, y) => [x, y]);
  for (const picture of [pixelsOf("clutter"), noise, half])
    await refuses(picture, "no-board-in-picture");
});

const refusesFor = (reason, picture) =>
  assert.rejects(readPicture(picture), { code: "no-board-in-picture", details: { reason } });

const { hexes } = SHOWN.screen;
/** Whether a pixel lies on the hex at `centre`, which is 90 pixels wide. */
const isOn = ([u, v], x, y) =>
  Math.abs(x - u) < 43 && Math.abs(x - u) / 2 + Math.abs(y - v) * 0.866 < 43;

test("a map with sea between its hexes is another map", async () => {
  const flooded = redrawn(screen, screen.width, screen.height, (x, y) => [x, y]);
  for (let pixel = 0; pixel < screen.width * screen.height; pixel++) {
    const [x, y] = [pixel % screen.width, Math.floor(pixel / screen.width)];
    if (isOn(hexes[9], x, y)) flooded.data.set([35, 125, 200], pixel * 4);
  }
  await refusesFor("other-map", flooded);
});

test("a map with a second island is another map", async () => {
  // Four of its hexes again, six hexes to the right.
  const isCopied = (x, y) => [3, 4, 7, 8].some((hex) => isOn(hexes[hex], x - 540, y));
  const wide = redrawn(screen, 1000, screen.height, (x, y) => [
    isCopied(x, y) ? x - 540 : Math.min(x, 799),
    y,
  ]);
  await refusesFor("other-map", wide);
});

test("a pattern of one hex, as on a carpet, is unclear", async () => {
  const [u, v] = hexes.find(([, , , number]) => number);
  const carpet = redrawn(screen, screen.width, screen.height, (x, y) => {
    const hex = hexes.find((centre) => isOn(centre, x, y));
    return hex ? [x - hex[0] + u, y - hex[1] + v] : [x, y];
  });
  await refusesFor("unclear", carpet);
});

test("blank pictures of any shape are no board", async () => {
  for (const [width, height] of [
    [1, 1],
    [2, 3],
    [1, 5000],
    [63, 63],
    [64, 64],
    [65, 40000],
    [40001, 64],
  ]) {
    await refuses(blank(width, height), "no-board-in-picture");
  }
});

test("64 megapixels are looked at, and one row more is too large", async () => {
  await refuses(blank(8000, 8000), "no-board-in-picture");
  await refuses(blank(8000, 8001), "too-large");
  await refuses({ width: 2 ** 32, height: 2 ** 32, data: new Uint8Array(4) }, "too-large");
});

test("what is no picture is refused with its place", async () => {
  for (const other of [undefined, null, 7, "board.jpg", fileOf("screen")])
    await refuses(other, "bad-picture");
  for (const width of [0, -1, 1.5, Number.NaN, "2", undefined]) {
    await refuses({ ...blank(2, 2), width }, "bad-picture", "width");
  }
  await refuses({ ...blank(2, 2), height: 0 }, "bad-picture", "height");
  for (const data of [undefined, Array(16).fill(0), new Float32Array(16), new Uint8Array(12)]) {
    await refuses({ width: 2, height: 2, data }, "bad-picture", "data");
  }
});

test("Node cannot decode a file, and says what to pass", async () => {
  const reading = readPicture(new Blob([fileOf("screen")]));
  await assert.rejects(reading, { code: "unreadable-picture", message: /width, height, data/ });
});

test("a worker reads pixels that lie within a larger buffer", async () => {
  const { width, height, data } = pixelsOf("screen");
  const within = new Uint8Array(data.length + 9).subarray(5, -4);
  within.set(data);
  const code = `const { parentPort, workerData } = require("node:worker_threads");
    import(${JSON.stringify(new URL("../../dist/picture.js", import.meta.url))})
      .then(({ readPicture }) => readPicture(workerData))
      .then((reading) => parentPort.postMessage(reading));`;
  const worker = new Worker(code, { eval: true, workerData: { width, height, data: within } });
  const reading = await new Promise((resolve, reject) =>
    worker.on("message", resolve).on("error", reject),
  );
  assert.deepEqual(reading.board.hexes, hexesOf("screen"));
});
