// The same input gives the same output natively and in WebAssembly, to the last bit.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { advise, boardCode } from "osadnici";
import { randomPosition } from "./support.mjs";

/** 1,000 positions, each asked by `best` and by one of the fixed criteria. */
const questions = Array.from({ length: 1000 }, (_, seed) => {
  const board = randomPosition(seed);
  const player = seed % 3 ? undefined : "ABCDEF"[(seed / 3) % board.players];
  const criteria = [undefined, [1, 2, 3, "production"][seed % 4]];
  return criteria.map((criterion) => [boardCode(board), JSON.stringify({ player, criterion })]);
}).flat();

/** With the whole workspace's features, so that it shares what `cargo test` has compiled. */
function buildExample() {
  const args = ["build", "--quiet", "--workspace", "--example=answer", "--message-format=json"];
  const messages = execFileSync("cargo", args, { encoding: "utf8" }).trim().split("\n");
  return messages.map((line) => JSON.parse(line).executable).findLast(Boolean);
}

test("native and WebAssembly agree on 1,000 positions", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "osadnici-"));
  t.after(() => rmSync(folder, { recursive: true }));
  // Through files, the native side can work while this one is busy.
  const [asked, answered] = [join(folder, "asked"), join(folder, "answered")];
  writeFileSync(asked, questions.map((question) => `${question.join("\t")}\n`).join(""));
  const files = [openSync(asked), openSync(answered, "w")];
  const native = spawn(buildExample(), {
    stdio: [...files, "inherit"],
  });
  const ended = once(native, "exit");

  const ours = questions.map((question) => JSON.stringify(advise(...question)));
  assert.deepEqual(await ended, [0, null]);
  for (const file of files) closeSync(file);
  const theirs = readFileSync(answered, "utf8").trimEnd().split("\n");
  assert.equal(theirs.length, ours.length);
  for (const [index, question] of questions.entries()) {
    assert.deepEqual(JSON.parse(theirs[index]), JSON.parse(ours[index]), question.join(" "));
  }
});
