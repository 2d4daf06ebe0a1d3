// What people have stored must open whole in every later release. Add samples; never change one.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { boardCode, readBoard } from "osadnici";

/**
 * Each folder holds one position in several forms. These are the seat and criterion of its link,
 * and of the file that the page saves with them.
 */
const LINKS = {
  base: { player: "C", criterion: "resources" },
  extended: { player: "F", criterion: "production" },
  bare: {},
  "roads-and-rules": { player: "A", criterion: "production" },
  "cities-and-knights": { player: "B", criterion: "best" },
  "cities-and-knights-to-10": {},
};

for (const [name, linked] of Object.entries(LINKS)) {
  const folder = new URL(`../samples/${name}/`, import.meta.url);
  const board = JSON.parse(readFileSync(new URL("saved.json", folder), "utf8"));
  for (const file of readdirSync(folder)) {
    test(`${name}/${file} opens whole`, () => {
      const plain = { board, player: null, criterion: null, warnings: [] };
      const expected = /^(link|seated)/.test(file) ? { ...plain, ...linked } : plain;
      assert.deepEqual(readBoard(readFileSync(new URL(file, folder))), expected);
    });
  }
}

/** Inputs that a release accepted, odd ones included, under the name of the release that was run. */
const ACCEPTED = new URL("../samples/accepted/", import.meta.url);

/** A line that a release skipped may since have gained a meaning, as roads or as rules. */
const withoutNewParts = (code, then) =>
  code.replace(/\.([rt])[^.]*/g, (part, letter) => (then.includes(`.${letter}`) ? part : ""));

for (const file of readdirSync(ACCEPTED)) {
  // In a sample, `<NAME>` stands for one of the file's `pieces`.
  const { pieces, samples } = JSON.parse(readFileSync(new URL(file, ACCEPTED), "utf8"));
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
