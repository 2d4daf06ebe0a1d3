// Measures the built package as a user calls it. It reports, and asserts nothing about time.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { advise, randomBoard } from "osadnici";
import { memoryOfCore, soak } from "./soak.mjs";

const row = (what, figure, target = "") => console.log(`| ${what} | ${figure} | ${target} |`);
const mib = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MiB`;

function timed(call) {
  const start = performance.now();
  call();
  return performance.now() - start;
}

/** The median and the 95th percentile of one call on each of `count` seeded random boards. */
function spread(count, size, params) {
  const boards = Array.from({ length: count }, (_, seed) => randomBoard({ size, seed }));
  for (const board of boards.slice(0, count / 10)) advise(board, params);
  const times = boards.map((board) => timed(() => advise(board, params))).sort((a, b) => a - b);
  const at = (share) => times[Math.floor(share * count)].toFixed(times[0] < 2 ? 2 : 1);
  return `${at(0.5)} ms, p95 ${at(0.95)} ms`;
}

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}\n`);
row("what", "measured", "target");
row("---", "---", "---");
row("starting the core, on the first call", `${timed(() => randomBoard()).toFixed(0)} ms`);
for (const criterion of ["hexes", "resources", "numbers", "production"]) {
  row(`\`${criterion}\``, spread(2000, 19, { players: 4, player: "A", criterion }), "1 ms");
}
row("`best`, seat A of four", spread(200, 19, { players: 4, player: "A" }), "20 ms, p95 50 ms");
row("`best`, seat A of six", spread(100, 30, { players: 6, player: "A" }), "80 ms, p95 200 ms");
row("wasm memory after all of these", mib(memoryOfCore()), "16 MiB");

const rounds = soak();
const [early, late] = [rounds[0], rounds.at(-1)];
const after = "after 10,000 and after 100,000 mixed calls";
row(`wasm memory ${after}`, `${mib(early.wasm)}, ${mib(late.wasm)}`, "flat");
row("JavaScript heap, likewise", `${mib(early.heap)}, ${mib(late.heap)}`, "flat");

const sizes = ["index", "core"].map((name) => gzipSync(readFileSync(`dist/${name}.js`)).length);
row("package entry, gzipped", `${((sizes[0] + sizes[1]) / 1000).toFixed(1)} kB`, "150 kB");
