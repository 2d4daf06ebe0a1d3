// `node tests/picture/bench.mjs`, after a build: the reader's download, time and memory.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { readPicture } from "../../dist/picture.js";
import { pixelsOf, redrawn } from "./support.mjs";

const bundle = readFileSync(new URL("../../dist/picture.js", import.meta.url));
console.log(`download: ${Math.round(gzipSync(bundle).length / 1000)} kB gzipped`);

for (const [run, name] of ["tilted", "tilted", "extension", "clutter"].entries()) {
  const picture = redrawn(pixelsOf(name), 4000, 3000, (x, y) => [x / 4.4 - 54, y / 4.4]);
  const before = process.cpuUsage();
  const result = await readPicture(picture).then(
    ({ board }) => `${board.hexes.length} hexes`,
    ({ code }) => code,
  );
  const { user, system } = process.cpuUsage(before);
  console.log(`12 megapixels, ${name}: ${Math.round((user + system) / 1000)} ms of CPU, ${result}`);
  if (run === 0) {
    const peak = Math.round(process.resourceUsage().maxRSS / 1024);
    console.log(`  that was the first use: ${peak} MiB at most, with Node and the picture`);
  }
}
