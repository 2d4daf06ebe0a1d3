import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { advise, boardCode, review } from "osadnici";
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
  ];
  for (const [args, exit, message, input] of cases) {
    const { status, stdout, stderr } = osadnici(args, input);
    assert.deepEqual([status, stdout], [exit, ""], stderr);
    assert.match(stderr, message);
    assert.doesNotMatch(stderr, /^\s+at /m);
  }
});

test("the advice names the table's rules and the plan", () => {
  const rules = "15 points, friendly robber, discard over 9, no trading";
  const { stdout } = osadnici([code, "--criterion", "2", "--rules", rules]);
  assert.equal(stdout.split("\n")[1], `Rules: ${rules}`);
  const { plan } = advise(code, { criterion: 2, rules });
  assert.ok(stdout.replace(/\s+/g, " ").includes(plan.text));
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
