// `npm run bench`: builds the package, and prints the figures that docs/package.md holds.
import { run } from "./tools/shell.mjs";

run("node", ["scripts/build.mjs", "--no-site"]);
run("node", ["--expose-gc", "tests/bench/main.mjs"]);
