// Rust with the WebAssembly target, and the tools that turn its output into a JavaScript module.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cached, installFromCondaForge } from "./cache.mjs";
import { addToPath, attempt, fail, output, root, run, which } from "./shell.mjs";

const TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const WASM_PACK = "0.14.0";

/** Puts on PATH a Rust that has the WebAssembly target, clippy and rustfmt. */
export function setUpRust() {
  if (isComplete()) return;
  const folder = cached(`rust-${CONDA_RUST}`);
  if (!existsSync(folder)) {
    if (completeWithRustup()) return;
    console.error(`Installing Rust ${CONDA_RUST} in ${folder}`);
    const rust = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
    if (!installFromCondaForge(folder, [...rust, "wasm-pack", "binaryen"])) {
      fail(`Rust with the ${TARGET} target is needed. Install rustup or micromamba, and retry.`);
    }
  }
  addToPath(join(folder, "bin"));
  if (!which("cc")) useBundledLinker();
  if (!isComplete()) fail(`The Rust in ${folder} is incomplete. Delete that folder, and retry.`);
}

/** Puts wasm-pack and the matching wasm-bindgen on PATH. */
export function setUpWasmTools() {
  if (!which("wasm-pack")) installWithCargo("wasm-pack", "wasm-pack", WASM_PACK, ["--locked"]);
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1];
  if (!version) fail("Cargo.lock does not name a version of wasm-bindgen.");
  if (output("wasm-bindgen", ["--version"]).split(" ")[1] !== version) {
    installWithCargo("wasm-bindgen-cli", "wasm-bindgen", version, []);
  }
}

function isComplete() {
  const library = output("rustc", ["--print", "target-libdir", "--target", TARGET]);
  const has = (/** @type {string} */ tool) => output("cargo", [tool, "--version"]) !== "";
  return existsSync(library) && has("clippy") && has("fmt");
}

/** On Linux, conda-forge's Rust brings a linker, under a name that cargo has to be told. */
function useBundledLinker() {
  const host = output("rustc", ["--print", "host-tuple"]);
  const variable = `CARGO_TARGET_${host.toUpperCase().replaceAll("-", "_")}_LINKER`;
  const linker = which(`${host.replace("unknown", "conda")}-cc`);
  if (linker) process.env[variable] ??= linker;
}

function completeWithRustup() {
  return (
    which("rustup") &&
    attempt("rustup", ["target", "add", TARGET]) &&
    attempt("rustup", ["component", "add", "clippy", "rustfmt"])
  );
}

/**
 * @param {string} crate
 * @param {string} program
 * @param {string} version
 * @param {string[]} flags
 */
function installWithCargo(crate, program, version, flags) {
  const folder = cached(`${program}-${version}`);
  addToPath(join(folder, "bin"));
  if (which(program)?.startsWith(folder)) return;
  console.error(`Compiling ${program} ${version} into ${folder}. This takes minutes, once.`);
  // A debug build compiles several times faster, and runs fast enough.
  run("cargo", ["install", crate, "--version", version, "--root", folder, "--debug", ...flags]);
}
