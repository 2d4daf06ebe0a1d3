// `npm run bench`: builds, and prints the figures that docs/strength.md holds.
// `npm run bench -- --start` stops after the times to start.
import { run } from "./tools/shell.mjs";

run("node", ["scripts/build.mjs", "--no-types"]);
(await import("./tools/browsers.mjs")).setUpBrowsers(["chromium"]);
run("node", ["--expose-gc", "tests/bench/main.mjs", ...process.argv.slice(2)]);
