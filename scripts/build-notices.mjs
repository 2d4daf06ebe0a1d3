// Writes NOTICES.txt, with the licence of each library in our bundles, into dist/ and www/.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { bundledPackages } from "./bundler.mjs";
import { setUpRust } from "./tools/rust.mjs";
import { fail, output, root } from "./tools/shell.mjs";

const TARGET = "wasm32-unknown-unknown";
const OURS = readFileSync(join(root, "LICENSE"), "utf8").trim();
const RULE = `\n\n${"-".repeat(79)}\n\n`;

/** Call it after the bundles are built. */
export function buildNotices() {
  const packages = [...bundledPackages].map((folder) => ({
    name: basename(folder),
    folder: join(root, folder),
    license: null,
  }));
  const libraries = [...packages, ...bundledCrates()];
  /** Many libraries share one text. */
  const namesByText = new Map([
    [OURS, ["osadnici"]],
    [mitLicenceOf("The Rust Project Contributors"), ["Rust's standard library"]],
  ]);
  for (const { name, folder, license } of libraries.sort((a, b) =>
    a.name.localeCompare(b.name, "en"),
  )) {
    const text = licenceIn(folder) || declaredLicence(name, license);
    namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
  }
  const notices = [...namesByText].map(([text, names]) => `${names.join(", ")}\n\n${text}`);
  const head = "The licences of osadnici and of the libraries that are bundled with it.";
  for (const folder of ["dist", "www"]) {
    writeFileSync(join(root, folder, "NOTICES.txt"), `${[head, ...notices].join(RULE)}\n`);
  }
}

/** The crates that are compiled into either WebAssembly, without those that only help to compile. */
function bundledCrates() {
  setUpRust();
  const crates = ["--package=osadnici", "--package=osadnici-picture", "--features=wasm"];
  const edges = ["--edges=normal,no-proc-macro", "--prefix=none", `--target=${TARGET}`];
  const tree = output("cargo", ["tree", ...crates, ...edges]);
  const query = ["--format-version=1", "--all-features", `--filter-platform=${TARGET}`];
  const metadata = output("cargo", ["metadata", ...query]);
  if (!tree || !metadata) fail("cargo could not list the crates for the licence notices.");
  const used = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {{ name: string, version: string, source: string | null, license: string | null, manifest_path: string }[]} */
  const all = JSON.parse(metadata).packages;
  return all
    .filter(({ name, version, source }) => source && used.has(`${name} v${version}`))
    .map(({ name, license, manifest_path }) => ({ name, license, folder: dirname(manifest_path) }));
}

/**
 * The text of a library's licence files. Where it offers a choice that includes MIT, we take that.
 * @param {string} folder
 */
function licenceIn(folder) {
  const files = readdirSync(folder).filter((name) => /^(licen[cs]e|copying)/i.test(name));
  const mit = files.filter((name) => /\bMIT\b/i.test(name));
  const chosen =
    mit.length > 0 ? [...mit, ...files.filter((name) => /unicode/i.test(name))] : files;
  return chosen.map((name) => readFileSync(join(folder, name), "utf8").trim()).join("\n\n");
}

/**
 * For a library that names its licence in its manifest, and ships no text of it.
 * @param {string} name
 * @param {string | null} license
 */
function declaredLicence(name, license) {
  if (!license?.split(" OR ").includes("MIT")) fail(`${name} is bundled, but has no licence file.`);
  return mitLicenceOf(`The authors of ${name}`);
}

/** @param {string} holder */
function mitLicenceOf(holder) {
  return OURS.replace(/^Copyright .*/m, `Copyright (c) ${holder}`);
}
