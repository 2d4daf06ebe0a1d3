// What people have stored must open whole in every later release. Add samples; never change one.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { readBoard } from "osadnici";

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
