// The tools that turn Rust's WebAssembly into a small JavaScript module.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { addPrograms, cached, installFromCondaForge } from "./cache.mjs";
import { npm } from "./node.mjs";
import { addToPath, fail, isAtLeast, output, root, run, which } from "./shell.mjs";

const WASM_PACK = "0.14.0";
const BINARYEN = "121";

/** Puts wasm-pack, wasm-opt and the matching wasm-bindgen on PATH. Rust must be there. */
export function setUpWasmTools() {
  if (!isAtLeast("wasm-pack", WASM_PACK)) installWasmPack();
  if (!isAtLeast("wasm-opt", BINARYEN)) installBinaryen();
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1];
  if (!version) fail("Cargo.lock does not name a version of wasm-bindgen.");
  if (output("wasm-bindgen", ["--version"]).split(" ")[1] !== version) {
    installWithCargo("wasm-bindgen-cli", "wasm-bindgen", version);
  }
}

/** From conda-forge it takes seconds and brings wasm-opt. Compiling it takes minutes. */
function installWasmPack() {
  const folder = cached(`wasm-pack-${WASM_PACK}`);
  if (!existsSync(folder)) installFromCondaForge(folder, [`wasm-pack=${WASM_PACK}`, "binaryen"]);
  installWithCargo("wasm-pack", "wasm-pack", WASM_PACK);
}

function installBinaryen() {
  const folder = cached(`binaryen-${BINARYEN}`);
  addToPath(join(folder, "node_modules", ".bin"));
  if (which("wasm-opt")?.startsWith(folder)) return;
  npm(["install", "--silent", "--prefix", folder, `binaryen@${BINARYEN}.0.0`]);
}

/**
 * Puts a program of the cache on PATH, and compiles it unless it is there.
 * @param {string} crate
 * @param {string} program
 * @param {string} version
 */
function installWithCargo(crate, program, version) {
  const folder = cached(`${program}-${version}`);
  addPrograms(folder);
  if (which(program)?.startsWith(folder)) return;
  console.error(`Compiling ${program} ${version} into ${folder}. This takes minutes, once.`);
  // A debug build compiles several times faster, and runs fast enough.
  run("cargo", ["install", crate, "--version", version, "--root", folder, "--debug"]);
}
