// Measures the built package as a user calls it. It reports, and asserts nothing about time.
// With BASELINE set to the index.js of another build in its checkout, it also compares the two.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { advise, randomBoard, review } from "osadnici";
import { memoryOfCore, soak } from "./soak.mjs";
import { startTimes } from "./start.mjs";

const row = (what, figure) => console.log(`| ${what} | ${figure} |`);
const gzipped = (file) => gzipSync(readFileSync(file)).length;
const mib = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MiB`;

/** The CPU time of `call` in milliseconds, which other work on the machine disturbs the least. */
function timed(call) {
  const start = process.cpuUsage();
  call();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** The median and the 95th percentile of one call on each of `count` seeded random boards. */
function spread(count, size, params, ask = advise) {
  const boards = Array.from({ length: count }, (_, seed) => randomBoard({ size, seed }));
  for (const board of boards.slice(0, count / 10)) ask(board, params);
  const times = boards.map((board) => timed(() => ask(board, params))).sort((a, b) => a - b);
  const at = (share) => times[Math.floor(share * count)].toFixed(times[0] < 2 ? 2 : 1);
  return `${at(0.5)} ms, p95 ${at(0.95)} ms`;
}

/** The time of our `best` over that of `other`'s, the two taking turns on the same boards. */
function ratio(other, params) {
  const boards = Array.from({ length: 40 }, (_, seed) => randomBoard({ seed }));
  const cpuTime = (ask) => timed(() => boards.map((board) => ask(board, params)));
  const ratios = Array.from({ length: 9 }, () => cpuTime(advise) / cpuTime(other.advise));
  return ratios.sort((a, b) => a - b)[4].toFixed(2);
}

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}\n`);
row("what", "measured");
row("---", "---");

const { BASELINE } = process.env;
const [ours, theirs] = await startTimes([".", ...(BASELINE ? [join(BASELINE, "../..")] : [])], 7);
for (const [name, what] of Object.entries({
  firstVisit: "from opening the page to the star, on a first visit",
  laterVisit: "likewise, on a later visit",
  firstCall: "the first call in Node, which starts the core",
})) {
  const against = theirs ? `, ${(ours[name] / theirs[name]).toFixed(2)} of the baseline's` : "";
  row(what, `${ours[name].toFixed(0)} ms${against}`);
}
if (process.argv.includes("--start")) process.exit();

for (const criterion of ["hexes", "resources", "numbers", "production"]) {
  row(`\`${criterion}\``, spread(400, 19, { players: 4, player: "A", criterion }));
}
row("`best`, seat A of four", spread(200, 19, { players: 4, player: "A" }));
row("`best`, seat A of six", spread(100, 30, { players: 6, player: "A" }));
const strong = { player: "A", rules: { opponents: "strong" } };
row("against `strong`, seat A of two", spread(20, 19, { players: 2, ...strong }));
row("against `strong`, seat A of four", spread(20, 19, { players: 4, ...strong }));
row("against `strong`, seat A of six", spread(10, 30, { players: 6, ...strong }));
const knights = { players: 4, player: "A", rules: { expansion: "cities-and-knights" } };
row("`best` in Cities & Knights, seat A of four", spread(100, 19, knights));
row("`review`, for the forecast alone", spread(100, 19, { players: 4 }, review));
const deals = Array.from({ length: 21 }, (_, seed) =>
  timed(() => randomBoard({ fair: true, seed })),
);
row("a fair board for four, over 21 seeds", `${deals.sort((a, b) => a - b)[10].toFixed(0)} ms`);
row("wasm memory after all of these", mib(memoryOfCore()));

const rounds = soak();
const [early, late] = [rounds[0], rounds.at(-1)];
const after = "after 10,000 and after 100,000 mixed calls";
row(`wasm memory ${after}`, `${mib(early.wasm)}, ${mib(late.wasm)}`);
row("JavaScript heap, likewise", `${mib(early.heap)}, ${mib(late.heap)}`);

const sizes = ["index", "core"].map((name) => gzipped(`dist/${name}.js`));
row("package entry, gzipped", `${((sizes[0] + sizes[1]) / 1000).toFixed(1)} kB`);
row("the site's script, gzipped", `${(gzipped("www/osadnici.js") / 1000).toFixed(1)} kB`);

if (BASELINE) {
  const baseline = await import(pathToFileURL(BASELINE));
  row("`best`, seat A of four, over the baseline's", ratio(baseline, { players: 4, player: "A" }));
}
