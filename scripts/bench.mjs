// `npm run bench`: builds the package, and prints the figures that docs/strength.md holds.
import { run } from "./tools/shell.mjs";

run("node", ["scripts/build.mjs", "--no-site", "--no-types"]);
run("node", ["--expose-gc", "tests/bench/main.mjs"]);
