// `npm run build`: the WebAssembly, then the package in dist/, then the site in www/.
// `--no-site` leaves out the site, and `--no-types` the package's declarations.
import { setUpNode } from "./tools/node.mjs";
import { run } from "./tools/shell.mjs";

setUpNode();
const { buildWasm } = await import("./build-wasm.mjs");
buildWasm();
buildWasm("picture", {
  "out-dir": "dist/picture-wasm",
  "out-name": "picture",
  "size-flags": [],
});
await (await import("./build-package.mjs")).buildPackage();
if (!process.argv.includes("--no-site")) run("node", ["scripts/build-site.mjs"]);
if (!process.argv.includes("--no-types")) (await import("./build-types.mjs")).buildTypes();
