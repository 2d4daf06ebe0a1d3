// Measures the built package as a user calls it. It reports, and asserts nothing about time.
// With BASELINE set to the index.js of another build, it also compares `best` with that one.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { advise, randomBoard, review } from "osadnici";
import { memoryOfCore, soak } from "./soak.mjs";

const row = (what, figure) => console.log(`| ${what} | ${figure} |`);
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
row("starting the core, on the first call", `${timed(() => randomBoard()).toFixed(0)} ms`);
for (const criterion of ["hexes", "resources", "numbers", "production"]) {
  row(`\`${criterion}\``, spread(2000, 19, { players: 4, player: "A", criterion }));
}
row("`best`, seat A of four", spread(200, 19, { players: 4, player: "A" }));
row("`best`, seat A of six", spread(100, 30, { players: 6, player: "A" }));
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

const sizes = ["index", "core"].map((name) => gzipSync(readFileSync(`dist/${name}.js`)).length);
row("package entry, gzipped", `${((sizes[0] + sizes[1]) / 1000).toFixed(1)} kB`);

if (process.env.BASELINE) {
  const baseline = await import(pathToFileURL(process.env.BASELINE));
  row("`best`, seat A of four, over the baseline's", ratio(baseline, { players: 4, player: "A" }));
}
