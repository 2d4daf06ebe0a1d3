// `npm run build`: the WebAssembly, then the package in dist/, then the site in www/.
// `--no-site` stops before the site.
import { setUpNode } from "./tools/node.mjs";
import { run } from "./tools/shell.mjs";

setUpNode();
await (await import("./build-wasm.mjs")).buildWasm();
await (await import("./build-package.mjs")).buildPackage();
if (!process.argv.includes("--no-site")) run("node", ["scripts/build-site.mjs"]);
