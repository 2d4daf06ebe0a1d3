// `npm run build`: the WebAssembly, then the package in dist/, then the site in www/.
// `--no-types` leaves out the package's declarations.
// `--quick` is for development: Rust compiles incrementally, to larger and slower WebAssembly.
// `--keep-wasm` compiles no Rust, and uses the WebAssembly that is in dist/.
import { parseArgs } from "node:util";
import { setUpNode } from "./tools/node.mjs";

const flag = /** @type {const} */ ({ type: "boolean", default: false });
const { values } = parseArgs({
  options: { quick: flag, "keep-wasm": flag, "no-types": flag },
});

// The modules below are imported late, since they need the npm dependencies.
setUpNode();
if (!values["keep-wasm"]) {
  const { buildWasm } = await import("./build-wasm.mjs");
  await buildWasm("build", Boolean(values.quick));
  await buildWasm("picture", Boolean(values.quick));
}
await (await import("./build-package.mjs")).buildPackage();
await import("./build-site.mjs");
if (!values.quick && !values["keep-wasm"]) (await import("./build-notices.mjs")).buildNotices();
if (!values["no-types"]) (await import("./build-types.mjs")).buildTypes();
