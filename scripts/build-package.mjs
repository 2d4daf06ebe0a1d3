// Bundles js/ into the package's modules and types in dist/.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root, run } from "./tools/shell.mjs";

/** Writes the package, given the WebAssembly in dist/wasm. */
export async function buildPackage() {
  writeTypes();
  await build({
    absWorkingDir: root,
    entryPoints: ["js/index.ts", "js/engine.ts"],
    outdir: "dist",
    bundle: true,
    format: "esm",
    target: "es2022",
    // The entry and the element share one chunk, and so one copy of the WebAssembly.
    splitting: true,
    chunkNames: "core",
    minify: true,
    logLevel: "warning",
  });
}

/** Our types without the glue's own, which would make every user load the DOM's types. */
function writeTypes() {
  const glue = readFileSync(join(root, "dist/wasm/osadnici.d.ts"), "utf8");
  const declarations = glue.slice(0, glue.search(/^export function/m));
  writeFileSync(join(root, "dist/wasm/types.d.ts"), declarations);
  run("tsc", ["--project", "js/tsconfig.json"]);
}
