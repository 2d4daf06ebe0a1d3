// Compiles a crate to WebAssembly, and packs it as a module that needs no download of its own.
import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { parse } from "smol-toml";
import { cached } from "./tools/cache.mjs";
import { setUpRust } from "./tools/rust.mjs";
import { root, run } from "./tools/shell.mjs";
import { setUpWasmTools } from "./tools/wasm.mjs";

/**
 * @typedef {object} Settings The `[build]` table of wasm-pack.toml, with another laid over it.
 * @property {string} crate
 * @property {string} target
 * @property {string} profile
 * @property {string} target-dir
 * @property {string} out-dir
 * @property {string} out-name
 * @property {string[]} features
 * @property {string[]} rustflags
 * @property {string[]} size-flags
 * @property {boolean} optimize
 * @property {string[]} inputs
 */

/** What a build that ships depends on, besides its crate's own inputs. */
const SHARED_INPUTS = [
  "Cargo.toml",
  "Cargo.lock",
  "wasm-pack.toml",
  "scripts/build-wasm.mjs",
  "src",
];

/** How many builds the user's cache holds. */
const MOST_CACHED = 60;

/**
 * Fills the output folder. Each build is cached under a digest of its inputs, so another clone or
 * a git install of the same source compiles nothing. A full build never takes a quick one.
 * @param {"build" | "picture"} table The crate's table in wasm-pack.toml.
 * @param {boolean} isQuick
 */
export async function buildWasm(table, isQuick) {
  const file = readFileSync(join(root, "wasm-pack.toml"), "utf8");
  const tables = /** @type {Record<string, object>} */ (parse(file));
  const settings = /** @type {Settings} */ ({
    ...tables.build,
    ...tables[table],
    ...(isQuick && tables.quick),
  });
  const inputs = [...settings.inputs, ...(isQuick ? [] : SHARED_INPUTS)];
  const build = cached(
    join("builds", `${settings["out-name"]}-${settings.profile}-${digestOf(inputs)}`),
  );
  const folder = join(root, settings["out-dir"]);
  rmSync(folder, { recursive: true, force: true });
  if (existsSync(build)) {
    utimesSync(build, new Date(), new Date());
    cpSync(build, folder, { recursive: true });
  } else {
    compile({ ...settings, "out-dir": folder });
    // wasm-pack's own .gitignore would keep the types out of `npm pack`.
    rmSync(join(folder, ".gitignore"), { force: true });
    await pack(folder, settings);
    // A file that was saved during the compilation may or may not be in the result.
    if (build.endsWith(digestOf(inputs))) keep(folder, build);
  }
}

/**
 * Copies a build into the cache, whole or not at all, and drops those that were used least lately.
 * @param {string} folder
 * @param {string} build
 */
function keep(folder, build) {
  const partial = `${build}-${process.pid}`;
  cpSync(folder, partial, { recursive: true });
  if (!existsSync(build)) renameSync(partial, build);
  const builds = readdirSync(dirname(build)).map((name) => join(dirname(build), name));
  builds.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  for (const old of builds.slice(MOST_CACHED)) rmSync(old, { recursive: true, force: true });
}

/** @param {Settings} settings */
function compile(settings) {
  setUpRust();
  setUpWasmTools();
  const options = /** @type {const} */ (["target", "profile", "out-dir", "out-name"]);
  const flags = options.flatMap((name) => [`--${name}`, settings[name]]);
  flags.push("--mode=no-install", "--no-pack", ...(settings.optimize ? [] : ["--no-opt"]));
  // The builder's home folder stays out of the panic messages that ship.
  const rustflags = [
    ...settings.rustflags,
    ...settings["size-flags"],
    `--remap-path-prefix=${homedir()}=~`,
  ];
  const cargo = ["--", "--features", settings.features.join(",")];
  run("wasm-pack", ["--log-level=error", "build", settings.crate, ...flags, ...cargo], {
    CARGO_ENCODED_RUSTFLAGS: rustflags.join("\x1f"),
    CARGO_TARGET_DIR: join(root, settings["target-dir"]),
  });
}

/**
 * Writes packed.js. Base64 hides the bytes' patterns from a server's gzip, so they are compressed
 * first. Zopfli takes seconds, and writes deflate that is 5% smaller than zlib's.
 * @param {string} folder
 * @param {Settings} settings
 */
async function pack(folder, settings) {
  const bytes = readFileSync(join(folder, `${settings["out-name"]}_bg.wasm`));
  const deflated = settings.optimize
    ? await (await import("@gfx/zopfli")).deflateAsync(bytes, { numiterations: 10 })
    : deflateRawSync(bytes);
  writeFileSync(join(folder, "packed.js"), packedModule(deflated, bytes.length));
  const type = "declare const packed: { base64: string; length: number };";
  writeFileSync(join(folder, "packed.d.ts"), `${type}\nexport default packed;\n`);
}

/**
 * The source of a module that holds WebAssembly for js/unpack.ts.
 * @param {Uint8Array} deflated
 * @param {number} length Before it was deflated.
 */
export function packedModule(deflated, length) {
  const base64 = Buffer.from(deflated).toString("base64");
  return `export default ${JSON.stringify({ base64, length })};\n`;
}

/** @param {string[]} paths Files and folders. */
function digestOf(paths) {
  const hash = createHash("sha256");
  /** @param {string} name */
  const add = (name) => {
    const path = join(root, name);
    if (statSync(path).isFile()) hash.update(name).update(readFileSync(path));
    else for (const child of readdirSync(path).sort()) add(join(name, child));
  };
  paths.forEach(add);
  return hash.digest("hex");
}
