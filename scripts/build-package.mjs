// Bundles js/ into the package's modules in dist/.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { sharedEngine } from "./shared-engine.mjs";
import { root } from "./tools/shell.mjs";

/** @type {import("esbuild").BuildOptions} */
const MODULE = {
  absWorkingDir: root,
  outdir: "dist",
  bundle: true,
  format: "esm",
  target: "es2022",
};

/** Writes the package, given the WebAssembly in dist/wasm and dist/picture-wasm. */
export async function buildPackage() {
  writeCoreTypes();
  copyFileSync(join(root, "js/board.schema.json"), join(root, "dist/board.schema.json"));
  await build({
    ...MODULE,
    entryPoints: ["js/index.ts", "js/engine.ts"],
    // The entry, the element and the command line share one chunk, and so one copy of the core.
    splitting: true,
    chunkNames: "core",
    minify: true,
  });
  await build({ ...MODULE, entryPoints: ["js/picture.ts"], minify: true });
  await build({
    ...MODULE,
    entryPoints: { cli: "js/cli/main.ts" },
    platform: "node",
    plugins: [sharedEngine],
  });
}

/** The types that Rust declares, without the glue's functions, whose names js/ uses for its own. */
function writeCoreTypes() {
  const glue = readFileSync(join(root, "dist/wasm/osadnici.d.ts"), "utf8");
  const declarations = glue.slice(0, glue.search(/^export function/m));
  writeFileSync(join(root, "dist/wasm/types.d.ts"), declarations);
}
