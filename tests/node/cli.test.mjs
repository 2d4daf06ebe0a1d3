import assert from "node:assert/strict";
import { constants } from "node:buffer";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { advise, beginnersBoard, boardCode, geometry, randomBoard, review } from "osadnici";
import manifest from "osadnici/package.json" with { type: "json" };
import { boardSvg } from "osadnici/svg";
import { changed, inWords, position } from "./support.mjs";

const FILE = "tests/samples/base/saved.json";
const code = boardCode(position());

function osadnici(args, input = "") {
  return spawnSync(process.execPath, [manifest.bin.osadnici, ...args], { input, encoding: "utf8" });
}

test("a file, a code, a link and standard input all give the library's advice", () => {
  const flags = ["--players", "4", "--player", "c", "--criterion=2", "--json"];
  const sources = [
    [[FILE]],
    [[code]],
    [[`https://example.org/#player=A&criterion=1&board=${code}`]],
    [[], readFileSync("tests/samples/base/words.txt")],
    [["-"], Buffer.from(`\ufeff${JSON.stringify(position())}\r\n`, "utf16le")],
  ];
  const expected = advise(position(), { players: 4, player: "C", criterion: 2 });
  for (const [source, input] of sources) {
    const { status, stdout, stderr } = osadnici([...source, ...flags], input);
    assert.deepEqual([status, stderr, JSON.parse(stdout)], [0, "", expected]);
  }
});

test("the advice is readable, and lists every corner for the second village", () => {
  const { stdout } = osadnici(["--played-before", "0", "--criterion", "2"], inWords(position()));
  assert.match(stdout, /^Seat A of 4, by resources\. It is your turn\./);
  assert.match(stdout, /First village: corner 31 \(3 wood, 8 ore, 5 sheep\)/);
  const [table, rest] = stdout.split("Second village")[1].split("then");
  const listed = [...table.match(/(?<=^ {2})\d+/gm), ...rest.match(/\d+/g)].map(Number);
  assert.deepEqual(listed, advise(inWords(position()), { criterion: 2 }).second);
});

test("by default the advice is by best, with chances", () => {
  assert.match(osadnici([FILE]).stdout, /by best\..*wins +free.*\d\.\d% +100%/s);
});

test("a seat that waits or has built is told so", () => {
  const told = (...args) => osadnici([...args, "--criterion", "1"]).stdout;
  assert.match(told(code, "--player", "A"), /3 more villages before yours.*stands on corner 28/s);
  const over = code.replace("13.p3", "13-44-31.p2");
  assert.match(told(over), /Both of your villages are placed/);
});

test("warnings go to standard error, beside the advice", () => {
  const board = changed(({ hexes }) => Object.assign(hexes[0], { resource: "wood" }));
  const { status, stdout, stderr } = osadnici(["--criterion", "1"], JSON.stringify(board));
  assert.equal(status, 0);
  assert.match(stdout, /First village/);
  assert.match(stderr, /^warning: hexes: wood hexes: 5 .*\[unusual-tiles\]$/m);
});

test("bad input prints its message alone, and exits non-zero", () => {
  const cases = [
    [[code.replace("b6", "b7")], 1, /^error: hexes\[4\]\.number: 7 is not a token/],
    [[code.slice(0, 30)], 1, /cut off/],
    [[FILE, "--player", "2"], 1, /numbered-player/],
    [["bord.json"], 1, /no such file/],
    [["tests"], 1, /is a folder/],
    [[], 1, /empty/],
    [[], 1, /over 1 MiB/, " ".repeat(2 ** 20 + 1)],
    [[FILE, "--playr", "A"], 2, /--playr/],
    [[FILE, "--player"], 2, /--player/],
    [[FILE, "--player", "A", "--player", "B"], 2, /twice/],
    [[FILE, FILE], 2, /one board/],
    [[FILE, "--rules", "20 points"], 1, /^error: rules\.points/],
    [["tests", "--lines"], 1, /is a folder/],
    [[FILE, "--caption", "Hello"], 2, /needs --svg/],
    [[FILE, "--review", "--criterion", "2"], 2, /does not go with/],
    [[FILE, "--beginners"], 2, /takes the place of/],
    [["--beginners", "--fair"], 2, /needs --random/],
    [["--random", "seven"], 1, /bad-seed/],
    [["--beginners", "--villages", "45,40"], 1, /villages\[1\].*too-close/],
  ];
  for (const [args, exit, message, input] of cases) {
    const { status, stdout, stderr } = osadnici(args, input);
    assert.deepEqual([status, stdout], [exit, ""], stderr);
    assert.match(stderr, message);
    assert.doesNotMatch(stderr, /^\s+at /m);
  }
});

test("the advice names the table's rules and the plan", () => {
  const rules = "15 points, friendly robber, discard over 9, no trading, strong opponents";
  const { stdout } = osadnici([code, "--criterion", "2", "--rules", rules]);
  assert.equal(stdout.split("\n")[1], `Rules: ${rules}`);
  const { plan } = advise(code, { criterion: 2, rules });
  assert.ok(stdout.replace(/\s+/g, " ").includes(plan.text));
});

test("--short answers the plain question in two lines, on a ready-made board or any other", () => {
  const villages = [45, 9];
  for (const [source, board] of [
    [["--beginners"], beginnersBoard()],
    [["--random", "7"], randomBoard({ seed: 7 })],
    [[code], position()],
  ]) {
    const flags = ["--villages", "45,9", "--players", "3", "--criterion", "3", "--short"];
    const { first, second } = advise({ ...board, villages }, { players: 3, criterion: 3 });
    assert.equal(osadnici([...source, ...flags]).stdout, `${first}\n${second.join(" ")}\n`);
  }
});

test("--random deals for the table, and a fair board on request", () => {
  for (const [flags, deal] of [
    [["--players", "6"], { size: 30 }],
    [["--players", "2", "--fair"], { players: 2, fair: true }],
  ]) {
    const { stdout } = osadnici(["--random", "1", ...flags, "--criterion", "2", "--json"]);
    const expected = advise(randomBoard({ seed: 1, ...deal }), { criterion: 2 });
    assert.deepEqual(JSON.parse(stdout), expected);
  }
});

test("--villages keeps the board's warnings, its seat, and the roads that still fit", () => {
  const board = { ...position(), roads: [33, 8], player: "A", note: "mine" };
  const flags = ["--villages", "28, 45", "--criterion", "2", "--json"];
  const expected = advise({ ...board, villages: [28, 45], roads: [33] }, { criterion: 2 });
  assert.deepEqual(JSON.parse(osadnici(flags, JSON.stringify(board)).stdout), expected);
});

test("--map shows each corner once, and each hex between its own corners", () => {
  for (const size of [19, 30]) {
    const board = { ...randomBoard({ seed: 1, size }), villages: [28], players: 4 };
    const [drawing, ...legend] = osadnici(["--map"], JSON.stringify(board)).stdout.split("\n\n");
    const { corners } = geometry(size);
    assert.deepEqual(drawing.match(/(?<![(\d])\d+/g).map(Number), [...corners.keys()]);
    assert.deepEqual(
      drawing.match(/[a-z]+/g),
      board.hexes.map((hex) => hex.resource),
    );
    assert.deepEqual(
      drawing.match(/(?<=\()\d+/g).map(Number),
      board.hexes.flatMap((hex) => hex.number ?? []),
    );
    assert.match(drawing, /\[28\]/);
    assert.match(legend.join(), /Harbours.*3:1 +\d+ and \d+.*Villages\s+A +28/s);
  }
});

test("best prints the likeliest draft, and names the city in Cities & Knights", () => {
  const rules = "Cities & Knights";
  const { stdout } = osadnici([code, "--rules", rules]);
  const { options, plan } = advise(code, { rules });
  const draft = stdout.split("The likeliest draft")[1].split("\n\n")[0];
  const rows = [...draft.matchAll(/^ +([A-C])( city)? +(\d+) .* (\d+)$/gm)];
  assert.deepEqual(
    rows.map(([, player, , corner, road]) => ({ player, corner: +corner, road: +road })),
    options.first[0].line,
  );
  assert.deepEqual(
    rows.map((row) => Boolean(row[2])),
    [false, true, true, true],
  );
  assert.match(stdout, /^Rules: Cities & Knights$.*^City: the first of these/ms);
  assert.ok(stdout.replace(/\s+/g, " ").includes(plan.text));
});

test("no error lets the input steer the terminal", () => {
  const steer = "\x1b[2J\x9b\u202e";
  for (const args of [
    [`--${steer}`],
    [steer],
    [code, "--svg", "--theme", steer],
    [code, "--svg", "--marks", steer],
  ]) {
    const { status, stderr } = osadnici(args);
    assert.notEqual(status, 0);
    assert.doesNotMatch(stderr.replaceAll("\n", ""), /[\p{Cc}\p{Bidi_Control}]/u);
  }
});

test("--lines refuses a line longer than any string, and goes on", async () => {
  const child = spawn(process.execPath, [manifest.bin.osadnici, "--lines", "--criterion", "2"]);
  const megabyte = Buffer.alloc(2 ** 20, "x");
  const chunks = [
    ...Array(constants.MAX_STRING_LENGTH >> 20).fill(megabyte),
    megabyte,
    `\n${code}`,
  ];
  Readable.from(chunks).pipe(child.stdin);
  const [long, next] = (await text(child.stdout)).trimEnd().split("\n").map(JSON.parse);
  assert.deepEqual([long.line, long.error.code], [1, "too-large"]);
  assert.deepEqual(next, advise(code, { criterion: 2 }));
});

test("--review grades villages and roads, and gives the forecast", () => {
  const board = JSON.stringify({ ...position(), roads: [33] });
  const expected = review(board);
  assert.deepEqual(JSON.parse(osadnici(["--review", "--json"], board).stdout), expected);
  const { stdout } = osadnici(["--review"], board);
  assert.match(stdout, new RegExp(`^ +A +28 .* ${expected.picks[0].rank} +[\\d.]+%.* 33\\b`, "m"));
  assert.ok(stdout.includes(`Forecast: A ${(100 * expected.forecast[0]).toFixed(1)}%, B `));
});

test("--lines answers each line, and goes on after a bad one", () => {
  const lines = [code, "nonsense", "", JSON.stringify({ board: code, player: "A" })];
  const { status, stdout } = osadnici(["--lines", "--criterion", "2"], `${lines.join("\r\n")}\r\n`);
  const [first, bad, last, ...more] = stdout.trimEnd().split("\n").map(JSON.parse);
  assert.deepEqual([status, more, bad.line, bad.error.code], [1, [], 2, "not-a-board"]);
  assert.deepEqual(first, advise(code, { criterion: 2 }));
  assert.deepEqual(last, advise(code, { criterion: 2, player: "A" }));
});

test("--lines answers before its input ends", async () => {
  const child = spawn(process.execPath, [manifest.bin.osadnici, "--lines", "--review"]);
  child.stdin.write(`${code}\n`);
  const [answer] = await once(child.stdout, "data");
  child.stdin.end();
  assert.deepEqual([JSON.parse(answer), await once(child, "exit")], [review(code), [0, null]]);
});

test("--svg prints the library's picture", () => {
  const flags = ["--svg", "--criterion=2", "--caption", "<Ours>", "--marks", "31: Here"];
  const options = { criterion: 2, caption: "<Ours>", marks: { 31: "Here" } };
  assert.equal(osadnici([code, ...flags]).stdout, `${boardSvg(code, options)}\n`);
});

test("a write that fails is an error", () => {
  const readOnly = openSync(FILE, "r");
  const args = [manifest.bin.osadnici, code, "--criterion", "2"];
  const { status, stderr } = spawnSync(process.execPath, args, {
    stdio: ["ignore", readOnly, "pipe"],
  });
  closeSync(readOnly);
  assert.equal(status, 1);
  assert.match(String(stderr), /^error: cannot write the result/);
});

test("--help and --version", () => {
  assert.match(osadnici(["--help"]).stdout, /Usage: osadnici.*--criterion/s);
  assert.equal(osadnici(["--version"]).stdout.trim(), manifest.version);
});
