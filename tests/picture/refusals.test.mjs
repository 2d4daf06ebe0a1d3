import assert from "node:assert/strict";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { readPicture } from "../../dist/picture.js";
import { blank, fileOf, hexesOf, pixelsOf, redrawn } from "./support.mjs";

const refuses = (picture, code, path = "") =>
  assert.rejects(readPicture(picture), (error) => {
    assert.ok(error instanceof Error && error.message && error.details);
    assert.deepEqual([error.code, error.path], [code, path]);
    return true;
  });

test("clutter, noise and half a board are no board", async () => {
  const screen = pixelsOf("screen");
  const noise = blank(300, 200);
  noise.data.set(noise.data.map((_, at) => (Math.imul(at * at, 2654435761) >>> 11) & 255));
  const half = redrawn(screen, screen.width, 270, (x, y) => [x, y]);
  for (const picture of [pixelsOf("clutter"), noise, half])
    await refuses(picture, "no-board-in-picture");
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
