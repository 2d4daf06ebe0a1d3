// Impossible or ambiguous input is refused, with a code, a path and details.
import assert from "node:assert/strict";
import { test } from "node:test";
import { advise, boardCode, readBoard } from "osadnici";
import { changed, FIXED, inRows, inWords, position, thrown } from "./support.mjs";

const [json, code, words] = [
  JSON.stringify(position()),
  boardCode(position()),
  inWords(position()),
];
const link = `https://example.org/#player=C&criterion=2&board=${code}`;
const board = (more) => ({ ...position(), ...more });
const hex = (more, index = 4) => changed(({ hexes }) => Object.assign(hexes[index], more));
const harbor = (more) => changed(({ harbors }) => Object.assign(harbors[0], more));
const nested = (depth) => JSON.parse("[".repeat(depth) + "]".repeat(depth));

/** Each case is an input, "code path", and the details that matter. */
function refuses(name, cases, call = (input) => advise(input, FIXED)) {
  test(name, () => {
    for (const [index, [input, expected, details = {}]] of cases.entries()) {
      const error = thrown(() => call(input));
      const about = `case ${index}: ${error.message}`;
      assert.equal(`${error.code} ${error.path}`.trim(), expected, about);
      assert.deepEqual(error.details, { ...error.details, ...details }, about);
    }
    assert.equal(advise(position(), FIXED).player, "C", "it still works");
  });
}

refuses("impossible boards", [
  [changed(({ hexes }) => hexes.pop()), "hex-count hexes", { found: 18 }],
  [hex({ number: 7 }), "bad-number hexes[4].number", { found: 7 }],
  [hex({ number: null }), "missing-number hexes[4].number", { resource: "brick" }],
  [hex({ number: 8 }, 9), "numbered-desert hexes[9].number", { found: 8 }],
  [harbor({ corners: [18, 23] }), "inland-harbor harbors[0].corners"],
  [harbor({ corners: [0, 3, 7] }), "harbor-corner-count harbors[0].corners", { found: 3 }],
  [board({ villages: [28, 28] }), "corner-taken villages[1]"],
  [board({ villages: [18, 23] }), "too-close villages[1]", { corner: 23, village: 18 }],
  [board({ villages: [0, 1, 2, 11, 12, 13, 14] }), "too-many-villages villages"],
  [board({ players: 5 }), "bad-players players", { found: 5, max: 4 }],
]);

refuses("fractions, negatives and huge numbers", [
  ...[8.5, -8, 264, 2 ** 32 + 8, 1e300, Number.NaN, Infinity, "8.5", "1 0", "0x8", "eight"].flatMap(
    (number) => [
      [hex({ number }), "bad-number hexes[4].number"],
      [hex({ number }, 9), "bad-number hexes[9].number"],
      [board({ villages: [number] }), "bad-corner villages[0]", { max: 53 }],
      [board({ players: number }), "bad-players players", { max: 4 }],
    ],
  ),
  [hex({ number: 8.5 }), "bad-number hexes[4].number", { found: "8.5" }],
  [hex({ number: -8 }), "bad-number hexes[4].number", { found: -8 }],
]);

refuses("unknown words and keys, with the nearest known one", [
  [hex({ resource: "whaet" }), "unknown-word hexes[4].resource", { nearest: "wheat" }],
  [hex({ resource: "Drewo" }), "unknown-word hexes[4].resource", { nearest: "dřevo" }],
  [harbor({ kind: "desert" }), "unknown-word harbors[0].kind"],
  [harbor({ kind: "2:1" }), "unknown-word harbors[0].kind"],
  [harbor({ kind: "any 2:1" }), "unknown-word harbors[0].kind"],
  [board({ vilages: [] }), "unknown-key vilages", { nearest: "villages" }],
  [board({ Setlements: [] }), "unknown-key Setlements", { nearest: "settlements" }],
  [hex({ nubmer: 5 }), "unknown-key hexes[4].nubmer", { nearest: "number" }],
  [{}, "missing-key hexes"],
  [hex({ resource: "" }), "missing-key hexes[4].resource"],
]);

refuses("a key given twice, or beside its alias", [
  [json.replace("{", '{"players":4,'), "key-twice players"],
  [json.replace('"number":6', '"number":6,"number":6'), "key-twice hexes[4].number"],
  [board({ ports: null }), "key-twice harbors", { found: "ports", earlier: "harbors" }],
  [board({ Hexes: [] }), "key-twice hexes"],
  [`${link}&player=A`, "key-twice player"],
  [code.replace(".p", ".v40.p"), "key-twice villages"],
  [`${code}.p4`, "key-twice players"],
  [`${words}\nplayers: 3\n4 players`, "key-twice players"],
]);

const rows = inRows(position().hexes);
refuses("rows of the wrong lengths", [
  [
    { hexes: [rows[1], rows[0], ...rows.slice(2)] },
    "row-length hexes[0]",
    { found: 4, expected: 3 },
  ],
  [{ hexes: rows.slice(0, 4) }, "row-length hexes[4]", { row: 5, found: 0 }],
  [code.replace("b10-g9", "-b10g9"), "row-length hexes[1]", { row: 2, found: 3, expected: 4 }],
  [words.replace(", wood 3", ""), "row-length hexes[2]", { rows: [3, 4, 5, 4, 3] }],
  [`ore 10, sheep 2, wood 9\n${words}`, "row-length hexes[1]"],
]);

refuses("mistyped words", [
  [words.replace("ore 10, sheep 2, wood", "oer 10, shep 2, wod"), "unknown-word hexes[0].resource"],
  [
    `Title\n${words.replace("sheep 2", "shep 2")}`,
    "unknown-word hexes[1].resource",
    { nearest: "sheep" },
  ],
  [words.replace("brick 6", "brick"), "missing-number hexes[4].number"],
  [words.replace("brick 6", "6"), "missing-key hexes[4].resource"],
  [words.replace("brick 6", "brick -6"), "bad-number hexes[4].number"],
  [words.replace("brick 6", "brick 6.5"), "bad-number hexes[4].number"],
  [words.replace("desert, wood 3", "desert 3, wood"), "numbered-desert hexes[9].number"],
  [
    words.replace("desert, wood 3", "desert 3 wood").replaceAll(",", ""),
    "numbered-desert hexes[9].number",
  ],
  [`${words}\nvilages: 28`, "unknown-key vilages", { nearest: "villages" }],
  [`${words}\nplayers: 3 or 4`, "bad-players players"],
  [`${words}\nvillages: 28, thirteen`, "bad-corner villages[1]"],
  [`${words}\nvillages: 1. 28, 2. 13`, "bad-corner villages[0]"],
  ["hello", "not-a-board", { found: "hello" }],
  ["", "not-a-board"],
]);

refuses("broken codes and links", [
  [code.replace("os1", "os2"), "newer-code", { found: "os2" }],
  ["https://example.org/#board=os10.anything", "newer-code"],
  [code.replace(".p", ".x1.p"), "bad-code", { found: "x1" }],
  [code.replace("b6", "x6"), "bad-code hexes[4].resource"],
  [code.replace("b6", "b66666666666"), "bad-number hexes[4].number"],
  [code.replace("g1o", "g18o"), "not-on-coast harbors[1].corners", { found: 18 }],
  [code.replace("v28-", "v28--"), "bad-corner villages[1]"],
  [`${code}.v40`, "bad-code"],
  [`${code} ${code}`, "key-twice players"],
  [link.replace("player", "palyer"), "unknown-key palyer", { nearest: "player" }],
  [link.replace("player=C", "playedBefore=2"), "unknown-key playedBefore"],
  [link.replace("player=C", "player=%3Cb%3E"), "bad-player player", { found: "<b>" }],
  [link.replace("player=C", "player=D"), "bad-player player", { last: "C" }],
  ["https://example.org/#player=C", "no-board board"],
]);

test("a code or a link that is cut off anywhere is refused as such", () => {
  const codeOf = (text) => thrown(() => readBoard(text)).code;
  for (let end = 3; end < code.length; end++) assert.equal(codeOf(code.slice(0, end)), "cut-off");
  for (let end = 8; end < link.length; end++) {
    const expected = link.slice(0, end).includes("board=") ? "cut-off" : "no-board";
    assert.equal(codeOf(link.slice(0, end)), expected, link.slice(0, end));
  }
});

refuses("JSON that does not parse, with line and column", [
  ['\r\n{\r\n  "hexes": [1,]\r\n}', "bad-json", { line: 3, column: 15 }],
  ['{"poušť": x}', "bad-json", { line: 1, column: 11, found: "x}" }],
  [json.slice(0, 100), "bad-json", { line: 1, column: 100 }],
  [json + json, "bad-json", { column: json.length + 1 }],
  [`const board = ${json}`, "bad-json", { line: 1, column: 1 }],
  [Buffer.from(json, "utf16le").toString(), "bad-encoding"],
  [Buffer.from([0xff, 0xfe, 0x00, 0xd8]), "bad-encoding"],
]);

const revoked = Proxy.revocable({}, {});
revoked.revoke();
const fails = () => assert.fail("from a getter");
refuses("arguments of the wrong type", [
  ...[
    undefined,
    null,
    5,
    true,
    5n,
    Symbol("x"),
    () => {},
    [],
    "[]",
    new Map(),
    Promise.resolve(),
  ].map((value) => [value, "wrong-type", { expected: "board" }]),
  [Object.create(position()), "wrong-type"],
  [board({ villages: new Set([28]) }), "wrong-type villages", { expected: "list" }],
  [board({ villages: "28, 13" }), "wrong-type villages"],
  [board({ villages: [28, undefined] }), "wrong-type villages[1]", { expected: "number" }],
  [hex({ number: [6] }), "wrong-type hexes[4].number"],
  [hex({ resource: 1 }), "wrong-type hexes[4].resource", { expected: "word" }],
  [changed(({ hexes }) => hexes.splice(4, 1, "brick 6")), "wrong-type hexes[4]"],
  [changed((it) => Object.assign(it.hexes[2], { board: it })), "cyclic hexes[2].board"],
  [Object.defineProperty(position(), "villages", { get: fails }), "unreadable"],
  [revoked.proxy, "unreadable"],
]);

refuses(
  "impossible params",
  [
    [{ playrs: 3 }, "unknown-key playrs", { nearest: "players" }],
    ['{"seat": "A"}', "unknown-key seat"],
    [{ player: 1 }, "numbered-player player", { found: 1 }],
    [{ player: "1" }, "numbered-player player"],
    [{ player: "AB" }, "bad-player player"],
    [{ player: "A", playedBefore: 1 }, "seat-conflict playedBefore"],
    [{ playedBefore: -1 }, "bad-played-before playedBefore"],
    [{ players: Number.NaN }, "bad-players players", { found: "NaN" }],
    [{ criterion: 4 }, "bad-criterion criterion"],
    [{ criterion: "prodution" }, "unknown-word criterion", { nearest: "production" }],
    ['{"players": 3, "players": 4}', "key-twice players"],
    ["players=3", "bad-json params"],
    ...[3, [], true, new URLSearchParams("players=3")].map((value) => [value, "wrong-type params"]),
  ],
  (params) => advise(position(), params),
);

const doubling = Array.from({ length: 30 }).reduce((inner) => [inner, inner], 0);
refuses("input over the limits", [
  [json.padEnd(2 ** 20 + 1), "too-large", { max: 2 ** 20 }],
  [Buffer.from(json.padEnd(2 ** 20 + 1)), "too-large"],
  ["ř".repeat(2 ** 19 + 1), "too-large"],
  [board({ note: "x".repeat(2 ** 20) }), "too-large"],
  [board({ villages: new Array(2 ** 32 - 1) }), "too-large"],
  [`${words}\n${"and so on ".repeat(3000)}`, "too-large", { max: 16_000 }],
  [board({ note: doubling }), "too-large"],
  [board({ note: nested(32) }), "too-deep", { max: 32 }],
  [JSON.stringify(board({ note: nested(32) })), "too-deep"],
  ["[".repeat(100_000), "too-deep"],
]);

test("input at the limits is read", () => {
  const deep = board({ note: nested(31) });
  for (const input of [json.padEnd(2 ** 20), deep, JSON.stringify(deep)]) {
    assert.deepEqual(readBoard(input).board, position());
  }
});

test("an error repeats only a short, harmless piece of the input", () => {
  const { message, details } = thrown(() =>
    readBoard(hex({ resource: "\x1b[2J".padEnd(9999, "x") })),
  );
  assert.equal(details.found, `\ufffd[2J${"x".repeat(20)}…`);
  assert.ok(message.includes(details.found));
});
