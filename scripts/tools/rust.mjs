// Rust with the WebAssembly target, from rustup or else from conda-forge.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { addPrograms, cached, installFromCondaForge } from "./cache.mjs";
import { attempt, fail, isAtLeast, output, root, which } from "./shell.mjs";

const TARGET = "wasm32-unknown-unknown";
/** The version to install when the machine has none that will do. */
const RUST = "1.96.0";

/**
 * Puts on PATH a Rust that has the WebAssembly target, clippy and rustfmt. Once there is one in
 * the cache it stays in use, since a change of compiler builds everything again.
 */
export function setUpRust() {
  const folder = cached(`rust-${RUST}`);
  if (!existsSync(folder)) {
    if (isComplete() || completeWithRustup()) return;
    console.error(`Installing Rust ${RUST} in ${folder}`);
    const rust = [`rust=${RUST}`, `rust-std-${TARGET}=${RUST}`];
    if (!installFromCondaForge(folder, [...rust, "wasm-pack", "binaryen"])) {
      fail(`Rust with the ${TARGET} target is needed. Install rustup or micromamba, and retry.`);
    }
  }
  addPrograms(folder);
  if (!which("cc")) pickBundledLinker();
  if (!isComplete()) fail(`The Rust in ${folder} is incomplete. Delete that folder, and retry.`);
}

function isRecent() {
  const needed = /rust-version = "(.+)"/.exec(readFileSync(join(root, "Cargo.toml"), "utf8"));
  return isAtLeast("rustc", needed?.[1] ?? RUST);
}

function isComplete() {
  const library = output("rustc", ["--print", "target-libdir", "--target", TARGET]);
  const has = (/** @type {string} */ tool) => output("cargo", [tool, "--version"]) !== "";
  return isRecent() && existsSync(library) && has("clippy") && has("fmt");
}

/** On Linux, conda-forge's Rust brings a linker, under a name that cargo has to be told. */
function pickBundledLinker() {
  const host = output("rustc", ["--print", "host-tuple"]);
  const variable = `CARGO_TARGET_${host.toUpperCase().replaceAll("-", "_")}_LINKER`;
  const linker = which(`${host.replace("unknown", "conda")}-cc`);
  if (linker) process.env[variable] ??= linker;
}

/** Adds to the user's own toolchain, or installs another beside it if that one is too old. */
function completeWithRustup() {
  if (!which("rustup")) return false;
  if (!isRecent()) {
    const isThere = output("rustup", ["toolchain", "list"]).includes(RUST);
    if (!isThere && !attempt("rustup", ["toolchain", "install", RUST, "--profile=minimal"]))
      return false;
    process.env.RUSTUP_TOOLCHAIN = RUST;
  }
  return (
    isComplete() ||
    (attempt("rustup", ["target", "add", TARGET]) &&
      attempt("rustup", ["component", "add", "clippy", "rustfmt"]))
  );
}
