import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { advise, boardCode } from "osadnici";
import manifest from "osadnici/package.json" with { type: "json" };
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
  ];
  for (const [args, exit, message, input] of cases) {
    const { status, stdout, stderr } = osadnici(args, input);
    assert.deepEqual([status, stdout], [exit, ""], stderr);
    assert.match(stderr, message);
    assert.doesNotMatch(stderr, /^\s+at /m);
  }
});

test("--help and --version", () => {
  assert.match(osadnici(["--help"]).stdout, /Usage: osadnici.*--criterion/s);
  assert.equal(osadnici(["--version"]).stdout.trim(), manifest.version);
});
