// Input that a release accepted stays accepted. `tests/samples/accepted/` holds such inputs, odd ones
// included, under the name of the release that was run on them. Add files; never change one.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { boardCode, readBoard } from "osadnici";

const FOLDER = new URL("../samples/accepted/", import.meta.url);

/** A line that a release skipped may since have gained a meaning, as roads or as rules. */
const withoutNewParts = (code, then) =>
  code.replace(/\.([rt])[^.]*/g, (part, letter) => (then.includes(`.${letter}`) ? part : ""));

for (const file of readdirSync(FOLDER)) {
  // In a sample, `<NAME>` stands for one of the file's `pieces`.
  const { pieces, samples } = JSON.parse(readFileSync(new URL(file, FOLDER), "utf8"));
  const expanded = (text) => text.replace(/<([A-Z]+)>/g, (_, name) => pieces[name]);

  test(`every input in ${file} gives the position that it gave then`, () => {
    assert.ok(samples.length > 0);
    for (const { text, encoding = "utf8", code, player = null, criterion = null } of samples) {
      const bytes = Buffer.from(expanded(text), encoding);
      assert.doesNotThrow(() => readBoard(bytes), text);
      const read = readBoard(bytes);
      assert.equal(withoutNewParts(boardCode(bytes), code), expanded(code), text);
      assert.deepEqual([read.player, read.criterion], [player, criterion], text);
    }
  });
}
