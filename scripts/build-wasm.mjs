// Compiles the core to WebAssembly, and packs it as a module that needs no download of its own.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { parse } from "smol-toml";
import { compress } from "../node_modules/lzma1/lib/index.js";
import { setUpRust } from "./tools/rust.mjs";
import { root, run } from "./tools/shell.mjs";
import { setUpWasmTools } from "./tools/wasm.mjs";

/**
 * @typedef {object} Settings The `[build]` table of wasm-pack.toml.
 * @property {string} target
 * @property {string} profile
 * @property {string} out-dir
 * @property {string} out-name
 * @property {string[]} features
 * @property {string[]} rustflags
 * @property {string[]} size-flags
 */

const INPUTS = ["Cargo.toml", "Cargo.lock", "wasm-pack.toml", "scripts/build-wasm.mjs", "src"];
/** What another crate of the workspace adds to them. */
const CRATE_INPUTS = ["Cargo.toml", "src", "weights"];

/**
 * Fills the output folder, unless it was made from the same inputs.
 * @param {string} [crate] The crate's folder.
 * @param {Partial<Settings>} [overrides] Where it differs from wasm-pack.toml.
 */
export function buildWasm(crate = ".", overrides = {}) {
  const file = readFileSync(join(root, "wasm-pack.toml"), "utf8");
  const settings = { .../** @type {Settings} */ (parse(file).build), ...overrides };
  const folder = join(root, settings["out-dir"]);
  const stamp = join(folder, "inputs.sha256");
  const digest = digestOfInputs(crate);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  rmSync(stamp, { force: true });
  compile(crate, { ...settings, "out-dir": folder });
  // wasm-pack's own .gitignore would keep the types out of `npm pack`.
  rmSync(join(folder, ".gitignore"), { force: true });
  pack(join(folder, `${settings["out-name"]}_bg.wasm`), join(folder, "packed.js"));
  writeFileSync(stamp, digest);
}

/**
 * @param {string} crate
 * @param {Settings} settings
 */
function compile(crate, settings) {
  setUpRust();
  setUpWasmTools();
  const options = /** @type {const} */ (["target", "profile", "out-dir", "out-name"]);
  const flags = options.flatMap((name) => [`--${name}`, settings[name]]);
  // The builder's home folder stays out of the panic messages that ship.
  const rustflags = [
    ...settings.rustflags,
    ...settings["size-flags"],
    `--remap-path-prefix=${homedir()}=~`,
  ];
  const cargo = ["--", "--features", settings.features.join(",")];
  run(
    "wasm-pack",
    ["--log-level=error", "build", crate, ...flags, "--mode=no-install", "--no-pack", ...cargo],
    {
      CARGO_ENCODED_RUSTFLAGS: rustflags.join("\x1f"),
    },
  );
}

/**
 * LZMA is a sixth smaller than deflate, for some 80 ms more at the start. Base64 of the raw module
 * would gzip to over half as much again.
 * @param {string} from
 * @param {string} to
 */
function pack(from, to) {
  const packed = compress(readFileSync(from), 6);
  writeFileSync(to, `export default "${Buffer.from(packed).toString("base64")}";\n`);
  writeFileSync(
    to.replace(/js$/, "d.ts"),
    "declare const packed: string;\nexport default packed;\n",
  );
}

/** @param {string} crate */
function digestOfInputs(crate) {
  const hash = createHash("sha256");
  /** @param {string} name */
  const add = (name) => {
    const path = join(root, name);
    if (statSync(path).isFile()) hash.update(name).update(readFileSync(path));
    else for (const child of readdirSync(path).sort()) add(join(name, child));
  };
  const own = crate === "." ? [] : CRATE_INPUTS.map((name) => join(crate, name));
  [...INPUTS, ...own].forEach(add);
  return hash.digest("hex");
}
