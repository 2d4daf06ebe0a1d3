import assert from "node:assert/strict";
import { test } from "node:test";
import Ajv from "ajv";
import * as osadnici from "osadnici";
import schema from "osadnici/board.schema.json" with { type: "json" };
import { changed, FIXED, position, randomPosition, thrown } from "./support.mjs";

const { advise, beginnersBoard, boardCode, geometry, randomBoard, readBoard, review } = osadnici;
const CRITERIA = [1, 2, 3, "production", "best"];

test("the package exports these functions and no others", () => {
  const names = [
    "advise",
    "beginnersBoard",
    "boardCode",
    "geometry",
    "randomBoard",
    "readBoard",
    "review",
  ];
  assert.deepEqual(Object.keys(osadnici), names);
});

test("the beginners' board has its known answers", () => {
  const answers = [1, 2, 3].map((criterion) => {
    const { first, second } = advise(beginnersBoard(), { players: 4, player: "A", criterion });
    return [first, second.slice(0, 5), second.length];
  });
  assert.deepEqual(answers, [
    [28, [31, 39, 44, 14, 25], 50],
    [31, [44, 12, 17, 48, 39], 50],
    [28, [44, 40, 8, 12, 13], 50],
  ]);
});

test("advice is plain JSON data, with null for what is over, and leaves the board alone", () => {
  const over = { ...beginnersBoard(), players: 2, villages: [28, 13, 44, 31] };
  for (const board of [position(), over]) {
    const before = structuredClone(board);
    for (const criterion of CRITERIA) {
      const advice = advise(board, { criterion });
      assert.deepEqual(advice, JSON.parse(JSON.stringify(advice)));
    }
    assert.deepEqual(board, before);
  }
  const { next, waitingFor, player, first, second } = advise(over, FIXED);
  assert.deepEqual([next, waitingFor, player, first, second], [null, null, "A", 28, []]);
});

test("review reads what advise reads, and gives plain JSON data", () => {
  const graded = review(position());
  assert.deepEqual([graded.players, graded.picks.length, graded.winChances], [3, 2, null]);
  assert.deepEqual(
    review(boardCode(position()), '{"player": "b"}'),
    JSON.parse(JSON.stringify(graded)),
  );
  assert.equal(review(position(), { players: "4" }).players, 4);
  assert.equal(thrown(() => review({ ...position(), vilages: [] })).code, "unknown-key");
});

test("legal but extreme boards get finite scores under every criterion", () => {
  const fills = [
    () => ({ resource: "desert" }),
    ({ number = 5 }) => ({ resource: "ore", number }),
    ({ resource }) => ({ resource: resource === "desert" ? "wood" : resource, number: 6 }),
    () => ({ resource: "sheep", number: 2 }),
  ];
  for (const board of [beginnersBoard(), randomBoard({ size: 30, seed: 1 })]) {
    for (const fill of fills) {
      for (const criterion of CRITERIA) {
        const { options, warnings } = advise(
          { ...board, hexes: board.hexes.map(fill) },
          { criterion },
        );
        const choices = [...options.first, ...options.second];
        assert.ok(choices.length > 100 && warnings.length > 0);
        assert.ok(choices.every(({ score, stillFree = 0 }) => Number.isFinite(score + stillFree)));
      }
    }
  }
});

test("a position survives the trip through its code", () => {
  for (let seed = 0; seed < 300; seed++) {
    const board = randomPosition(seed);
    const unordered = (it) => ({ ...it, harbors: new Set(it.harbors) });
    assert.deepEqual(
      unordered(readBoard(boardCode(board)).board),
      unordered(board),
      `seed ${seed}`,
    );
    assert.equal(encodeURIComponent(boardCode(board)), boardCode(board));
  }
});

test("readBoard gives the seat and criterion of a link, and null without them", () => {
  const code = boardCode(position());
  const expected = { board: position(), player: "B", criterion: "numbers", warnings: [] };
  assert.deepEqual(readBoard(`https://example.org/#player=B&criterion=3&board=${code}`), expected);
  assert.deepEqual(readBoard(code), { ...expected, player: null, criterion: null });
});

test("a seed repeats a random board, and without one each differs", () => {
  assert.deepEqual(randomBoard({ seed: 2 ** 40 }), randomBoard({ seed: 2 ** 40, size: 19 }));
  assert.notDeepEqual(randomBoard({ seed: 2 ** 40 }), randomBoard({ seed: 0 }));
  assert.notDeepEqual(randomBoard({ seed: 1 }), randomBoard({ seed: 1, numbers: "shuffled" }));
  assert.notDeepEqual(randomBoard(), randomBoard());
});

test("a seed lists its harbours in the order that it always has", () => {
  const harbors = randomBoard({ seed: 0 }).harbors.map(({ kind, corners }) => `${kind} ${corners}`);
  assert.equal(
    harbors.join("; "),
    "any 21,27; any 7,11; wood 1,4; ore 2,6; sheep 15,20; wheat 37,42; any 50,53; any 48,52; brick 38,43",
  );
});

test("a deal can name its table, and be fair for it", () => {
  const rules = { points: 15 };
  const table = { players: 3, rules };
  assert.deepEqual(randomBoard({ seed: 1, ...table }), { ...randomBoard({ seed: 1 }), ...table });
  const fair = randomBoard({ seed: 1, fair: true, ...table });
  const { forecast } = review(fair);
  assert.deepEqual([forecast.length, fair.rules], [3, rules]);
  assert.ok(Math.max(...forecast) - Math.min(...forecast) < 0.03);
  assert.equal(thrown(() => randomBoard({ fair: true, players: 5 })).code, "bad-players");
});

test("the options of randomBoard and geometry are checked like any input", () => {
  const calls = {
    "bad-seed": () => randomBoard({ seed: 0.5 }),
    "hex-count": () => geometry(19.5),
    "unknown-key": () => randomBoard({ sead: 1 }),
    "unknown-word": () => randomBoard({ numbers: "shufled" }),
    "wrong-type": () => randomBoard(7),
  };
  for (const [code, call] of Object.entries(calls)) assert.equal(thrown(call).code, code);
});

test("the geometry's coordinates agree with who touches whom", () => {
  for (const size of [19, 30]) {
    const { hexes, corners } = geometry(size);
    const oneAway = (from, points) =>
      [...points.keys()].filter(
        (at) => Math.abs(Math.hypot(from.x - points[at].x, from.y - points[at].y) - 1) < 1e-9,
      );
    assert.deepEqual([hexes.length, corners.length], [size, size === 19 ? 54 : 80]);
    for (const corner of corners) {
      assert.deepEqual(corner.neighbors, oneAway(corner, corners));
      assert.deepEqual(corner.hexes, oneAway(corner, hexes));
    }
  }
});

test("the JSON Schema takes the boards that we write, and marks mistakes", () => {
  const isValid = new Ajv({ strictTypes: false }).compile(schema);
  for (let seed = 0; seed < 50; seed++) assert.ok(isValid(randomPosition(seed)), `seed ${seed}`);
  assert.ok(isValid({ $schema: "board.schema.json", hexes: position().hexes }));
  const mistakes = [
    (board) => board.hexes.pop(),
    (board) => board.hexes.push(board.hexes[0]),
    (board) => Object.assign(board.hexes[0], { number: 7 }),
    (board) => Object.assign(board.hexes[0], { resource: "gold" }),
    (board) => board.harbors[0].corners.pop(),
    (board) => Object.assign(board, { vilages: [] }),
  ];
  for (const mistake of mistakes) assert.ok(!isValid(changed(mistake)), String(mistake));
});
