// For any text or value, the result is legal advice or one of our errors, never a panic.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { advise, boardCode, readBoard } from "osadnici";
import { assertOurs, FIXED, freeCorners, inWords, position } from "./support.mjs";

const code = boardCode(position());
const TEXTS = [JSON.stringify(position()), code, `#player=C&board=${code}`, inWords(position())];
const anything = fc.anything({
  withBigInt: true,
  withBoxedValues: true,
  withDate: true,
  withMap: true,
  withNullPrototype: true,
  withSparseArray: true,
  withTypedArray: true,
  stringUnit: "binary",
});

/** Checks every input, and gives the share of them that got advice. */
function shareAdvised(inputs, numRuns = 2000) {
  let advised = 0;
  const check = ([input, params = FIXED]) => {
    let advice;
    try {
      advice = advise(input, params);
    } catch (error) {
      return assertOurs(error);
    }
    const { board } = readBoard(input);
    if (!advice.placed) assert.ok(freeCorners(board).includes(advice.first));
    const free = advice.placed < 2 ? freeCorners(board, [...board.villages, advice.first]) : [];
    assert.deepEqual(
      advice.second.toSorted((a, b) => a - b),
      free,
    );
    advised++;
  };
  fc.assert(fc.property(inputs, check), { seed: 1, numRuns });
  return advised / numRuns;
}

test("any text, bytes, JSON or value as the board", () => {
  const inputs = fc.oneof(fc.string({ unit: "binary" }), fc.uint8Array(), fc.json(), anything);
  assert.equal(shareAdvised(fc.tuple(inputs)), 0);
});

test("any value under the keys of the params", () => {
  const value = fc.oneof(anything, fc.nat(4), fc.constantFrom("a", "C", "3", ""));
  const keys = fc.constantFrom("players", "player", "playedBefore", "criterion", "other");
  const params = fc.dictionary(keys, value, { maxKeys: 2 });
  const link = fc.constant(`#criterion=1&board=${code}`);
  assert.ok(shareAdvised(fc.tuple(link, params)) > 0.1);
});

test("a good text with a piece replaced", () => {
  const piece = fc.oneof(
    fc.string({ maxLength: 2 }),
    fc.string({ unit: "binary", maxLength: 1 }),
    fc.nat(60).map(String),
  );
  const edits = fc.tuple(fc.constantFrom(...TEXTS), fc.nat(), fc.nat(2), piece);
  const inputs = edits.map(([text, at, cut, piece]) => [
    text.slice(0, at % text.length) + piece + text.slice((at % text.length) + cut),
  ]);
  assert.ok(shareAdvised(inputs, 5000) > 0.02);
});

test("a good object with a value replaced", () => {
  const places = (value) =>
    Object.entries(value).flatMap(([key, inner]) => [
      [value, key],
      ...(typeof inner === "object" ? places(inner) : []),
    ]);
  const inputs = fc.tuple(fc.nat(), fc.oneof(anything, fc.nat(60))).map(([at, value]) => {
    const board = position();
    const all = places(board);
    const [parent, key] = all[at % all.length];
    parent[key] = value;
    return [board];
  });
  assert.ok(shareAdvised(inputs) > 0.02);
});
