// Bundles js/ into the package's modules in dist/.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { packedModule } from "./build-wasm.mjs";
import { build, sharedEngine } from "./bundler.mjs";
import { root } from "./tools/shell.mjs";

/** @type {import("esbuild").BuildOptions} */
const MODULE = {
  absWorkingDir: root,
  outdir: "dist",
  bundle: true,
  format: "esm",
  target: "es2022",
};

/**
 * Leaves the package's core uncompressed. Its first call must be synchronous, and inflating in
 * JavaScript would take three times as long as all the rest of that call. The price is a download
 * that is a quarter larger for those who bundle it.
 * @type {import("esbuild").Plugin}
 */
const uncompressedCore = {
  name: "uncompressed-core",
  setup({ onLoad }) {
    onLoad({ filter: /[\\/]wasm[\\/]packed\.js$/ }, () => {
      const bytes = readFileSync(join(root, "dist/wasm/osadnici_bg.wasm"));
      return { contents: packedModule(deflateRawSync(bytes, { level: 0 }), bytes.length) };
    });
  },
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
    plugins: [uncompressedCore],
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
