// Boards as people lay them out in a chat or a spreadsheet, and codes and links within a message.
import assert from "node:assert/strict";
import { test } from "node:test";
import { beginnersBoard, boardCode, randomBoard, readBoard } from "osadnici";
import { inRows, inWords, position, thrown, wordFirst } from "./support.mjs";

const LETTERS = { wood: "w", brick: "b", sheep: "s", wheat: "g", ore: "o", desert: "d" };
const lines = (list, write) => list.map(write).join("\n");
const resources = (row) => row.map((hex) => hex.resource).join(" ");
const numbers = (row, none) => row.map((hex) => hex.number ?? none).join(" ");
const cells = (...parts) => parts.join(",");
const placed = (rows) =>
  rows.flatMap((hexes, row) => hexes.map((hex, column) => ({ ...hex, row, column }))).reverse();

const LAYOUTS = {
  "a sheet": (hexes) => lines(hexes, (hex) => cells(hex.resource, hex.number)),
  "a sheet with a header and quotes": (hexes) =>
    `"Number";"Terrain";\n${lines(hexes, (hex) => `"${hex.number ?? ""}";"${hex.resource}";`)}`,
  "a sheet with an index": (hexes) =>
    `#\tresource\tnumber\n${lines(hexes, (hex, at) => [at + 1, hex.resource, hex.number].join("\t"))}`,
  "an index and no header": (hexes) =>
    lines(hexes, (hex, at) => cells(at, hex.resource, hex.number)),
  "a sheet in another order, with rows and columns": (_, rows) =>
    `resource,number,row,column\n${lines(placed(rows), (it) => cells(it.resource, it.number, it.row, it.column))}`,
  "a Markdown table": (hexes) =>
    `| Resource | Number |\n|---|---|\n${lines(hexes, (hex) => `| ${hex.resource} | ${hex.number ?? ""} |`)}`,
  "a cell for each word": (_, rows) =>
    lines(rows, (row) => cells(...row.flatMap((hex) => [hex.resource, hex.number]))),
  "labelled rows": (_, rows) =>
    lines(rows, (row, at) => `**Row ${at + 1}:** ${row.map(wordFirst)}`),
  "rows under headings": (_, rows) =>
    lines(rows, (row, at) => `Řada ${at + 1}\n${row.map(wordFirst)}`),
  "named rows": (_, rows) =>
    lines(rows, (row, at) => `${at ? "next" : "top"}: ${row.map(wordFirst)}`),
  "a numbered list": (_, rows) =>
    lines(
      rows,
      (row, at) => `${at + 1}) ${row.map((hex) => `${hex.number ?? ""} ${hex.resource}`)}`,
    ),
  "the code's letters": (hexes) =>
    inWords({ hexes }, (hex) => LETTERS[hex.resource] + (hex.number ?? ""), " "),
  "capitals after numbers": (hexes) =>
    inWords({ hexes }, (hex) => (hex.number ?? "") + LETTERS[hex.resource].toUpperCase(), " "),
  "two blocks": (_, rows) =>
    `Terrain\n${lines(rows, resources)}\n\nTokens\n${lines(rows, (row) => numbers(row, "x"))}`,
  "numbers under their resources": (_, rows) =>
    lines(rows, (row) => `${resources(row)}\n${numbers(row, 7)}`),
  "two long lines": (hexes) => `numbers: ${numbers(hexes, "-")}\nresources: ${resources(hexes)}`,
  YAML: (hexes) =>
    `hexes:\n${lines(hexes, (hex) => `- resource: ${hex.resource}${hex.number ? `\n  number: ${hex.number}` : ""}`)}`,
  "rows within a message": (hexes) =>
    `Hello all,\n${inWords({ hexes })}\nWhere would you start?\nThanks!`,
  "rows with emoji": (hexes) => inWords({ hexes }, (hex) => `🎲 ${wordFirst(hex)} ✔️`),
  "a bare list": (hexes) => JSON.stringify(hexes),
  "what readBoard gives": (hexes) => JSON.stringify(readBoard({ hexes })),
  "JSON within a message": (hexes) =>
    `Mine:\n\`\`\`JSON\n${JSON.stringify({ hexes })}\n\`\`\`\nAny ideas?`,
  "axial coordinates": (_, rows) => ({
    hexes: placed(rows).map(({ row, column, ...hex }) => {
      const r = row - (rows.length - 1) / 2;
      return { ...hex, q: column - Math.min(r, 0) - 2, r };
    }),
  }),
};

for (const [name, write] of Object.entries(LAYOUTS)) {
  test(name, () => {
    for (let seed = 0; seed < 12; seed++) {
      const { hexes } = randomBoard({ seed, size: seed % 3 ? 19 : 30 });
      const written = write(hexes, inRows(hexes));
      assert.deepEqual(readBoard(written), readBoard({ hexes }), written);
    }
  });
}

const { hexes } = beginnersBoard();
const rows = inWords({ hexes });
const codes = (input) => readBoard(input).warnings.map((warning) => warning.code);

test("facts are read before or after the rows", () => {
  const harbors = [
    { kind: "any", corners: [0, 3] },
    { kind: "ore", corners: [10, 15] },
  ];
  const cases = [
    ["3 hráči", { players: 3 }],
    ["3p", { players: 3 }],
    ["players: three", { players: 3 }],
    ["Friday\nhráči = 3", { players: 3 }],
    ["Player C", { player: "C" }],
    ["3 players, seat: b\ncriterion: 2", { players: 3, player: "B", criterion: 2 }],
    [
      "1v1, 15 points\nfriendly robber",
      { players: 2, rules: { points: 15, friendlyRobber: true } },
    ],
    ["rules: no trading, discard over 9", { rules: { trading: false, discardOver: 9 } }],
    ["villages: none", {}],
    ...[
      "villages:\n28 13",
      "villages: 28,\n13",
      "vesnice 28, 13",
      "villages-28-13",
      "Settlements:\n- 28\n- 13",
      "villages: 28 and 13",
    ].map((text) => [text, { villages: [28, 13] }]),
    ...["?, 18", "x 18", "- 18", "[null, 18]", "x-18"].map((roads) => [
      `villages: 28, 13\nroads: ${roads}`,
      { villages: [28, 13], roads: [null, 18] },
    ]),
    ["ports:\n3:1 0 3\nore 10-15\nvillages: 28, 13", { harbors, villages: [28, 13] }],
  ];
  for (const [text, facts] of cases) {
    for (const written of [`${text}\n${rows}`, `${rows}\n${text}`]) {
      assert.deepEqual(readBoard(written), readBoard({ hexes, ...facts }), written);
    }
  }
});

test("tokens name a corner, and are never several villages in silence", () => {
  const { board, warnings } = readBoard(`${rows}\nsettlements: 6-2-10, 20, 4 / 11 / 6`);
  assert.deepEqual(board.villages, [8, 20, 45]);
  assert.deepEqual(
    warnings.map(({ code, details }) => [code, details.corner]),
    [
      ["corner-by-tokens", 8],
      ["corner-by-tokens", 45],
    ],
  );
  for (const [tokens, corners] of [
    ["8-5-10", []],
    ["8-5-3", [31, 39]],
  ]) {
    const error = thrown(() => readBoard(`${rows}\nsettlements: ${tokens}`));
    assert.deepEqual([error.code, error.details.corners], ["unclear-corner", corners]);
  }
  assert.deepEqual(readBoard(`${rows}\nsettlements: 8, 5, 10`).board.villages, [8, 5, 10]);
});

test("a line that is passed over gets a warning if it may matter, wherever it stands", () => {
  const [first, ...rest] = rows.split("\n");
  for (const line of ["I have 45 already", "is wheat any good?", "the robber is friendly"]) {
    for (const board of [rows, boardCode(position()), JSON.stringify(position())]) {
      assert.deepEqual(codes(`${line}\n${board}`), ["ignored-title"], line);
      assert.deepEqual(codes(`${board}\n${line}`), ["ignored-title"], line);
    }
  }
  assert.deepEqual(codes([`3 of us: ${first}`, ...rest].join("\n")), ["ignored-title"]);
  assert.deepEqual(codes(`resource,number\n${LAYOUTS["a sheet"](hexes)}\nTotal,126`), [
    "ignored-title",
  ]);
});

test("a code or a link is found anywhere in a text", () => {
  const given = { ...position(), roads: [33], rules: { points: 12 } };
  const code = boardCode(given);
  const link = `https://example.org/#player=B&board=${code}`;
  for (const text of [
    `[${code}]`,
    `\`\`\`txt\n${code}\n\`\`\``,
    `Tonight\nTry ${code}. Good luck!`,
    `Try ${code.slice(0, 30)}\n${code.slice(30)}, please`,
    { board: code },
  ]) {
    assert.deepEqual(readBoard(text), readBoard(given), text);
  }
  for (const text of [
    `${link} thanks`,
    link.replace("player", "pla yer"),
    `${link}\nthanks`,
    `See ${link}, and tell me`,
    `[${link}](${link})`,
    `[url=${link}]mine[/url]`,
    `So: player=B&board=${code}`,
    `<a href="${link.replace("&", "&amp;")}">mine</a>`,
    `Go to https://example.com/out?to=${encodeURIComponent(link)} now`,
    `<osadnici-board\n  board='${boardCode({ ...given, rules: {} })}'\n  rules="12 points" player="B"></osadnici-board>`,
    { board: code, player: "B" },
  ]) {
    assert.deepEqual(readBoard(text), readBoard({ ...given, player: "B" }), text);
  }
  assert.equal(
    thrown(() => readBoard(`Either ${code} or ${boardCode(position())}`)).code,
    "key-twice",
  );
  assert.equal(
    thrown(() => readBoard(`Here it is: ${code.slice(0, 40)} and so on`)).code,
    "cut-off",
  );
});
