// `npm test`: every check, quickest first. `npm test -- lint node` runs only the steps named.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setUpNode } from "./tools/node.mjs";
import { setUpPython } from "./tools/python.mjs";
import { setUpRust } from "./tools/rust.mjs";
import { fail, root, run } from "./tools/shell.mjs";

/** The folders of training code. */
const PYTHON = ["lab", "picture/train"];

/** @type {Record<string, () => void | Promise<void>>} */
const STEPS = {
  lint() {
    run("biome", ["ci", "--error-on-warnings"]);
    run("cargo", ["fmt", "--all", "--check"]);
    run("cargo", ["clippy", "--quiet", "--workspace", "--all-targets", "--", "-Dwarnings"]);
    run("cargo", [
      "clippy",
      "--quiet",
      "--package=osadnici",
      "--package=osadnici-picture",
      "--features=wasm",
      "--target=wasm32-unknown-unknown",
      "--",
      "-Dwarnings",
    ]);
    const fuzzer = "--manifest-path=tests/fuzz/Cargo.toml";
    run("cargo", ["fmt", fuzzer, "--check"]);
    run("cargo", [
      "clippy",
      "--quiet",
      fuzzer,
      "--no-default-features",
      "--target-dir=target",
      "--",
      "-Dwarnings",
    ]);
    setUpPython();
    run("ruff", ["check", "--no-cache", ...PYTHON]);
    run("ruff", ["format", "--no-cache", "--check", ...PYTHON]);
  },
  types() {
    const projects = [...files(".", /^tsconfig.*json$/), ...files("www", /^tsconfig.*json$/)];
    for (const project of projects) run("tsc", ["--project", project]);
    setUpPython();
    // The training libraries are too large to install for this, so their types are unknown.
    const untyped = [
      "--ignore-missing-imports",
      "--allow-untyped-decorators",
      "--no-warn-return-any",
    ];
    const flags = [
      "--strict",
      "--python-version=3.12",
      ...untyped,
      "--cache-dir=target/mypy",
      "--exclude=node_modules",
    ];
    for (const folder of PYTHON) run("mypy", [...flags, folder]);
  },
  rust() {
    run("cargo", ["test", "--quiet", "--workspace"]);
  },
  node() {
    const tests = ["tests/node", "tests/picture"].flatMap((it) => files(it, /\.test\.mjs$/));
    run("node", ["--test", "--test-reporter=spec", ...tests]);
  },
  async package() {
    await setUpBrowsers();
    // One at a time, since an npm before 11 builds again whenever it packs.
    const flags = ["--test", "--test-reporter=spec", "--test-concurrency=1"];
    run("node", [...flags, ...files("tests/package", /\.test\.mjs$/)]);
  },
  async browser() {
    await setUpBrowsers();
    run("playwright", ["test", "--config", "tests/browser/playwright.config.mjs"]);
  },
};

/** Imported late, since it needs the npm dependencies. */
async function setUpBrowsers() {
  (await import("./tools/browsers.mjs")).setUpBrowsers();
}

/**
 * @param {string} folder
 * @param {RegExp} pattern
 */
function files(folder, pattern) {
  const names = readdirSync(join(root, folder)).filter(
    (name) => pattern.test(name) && !name.startsWith("."),
  );
  return names.map((name) => join(folder, name));
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STEPS);
const steps = names.map((name) => ({
  name,
  step: STEPS[name] ?? fail(`No step is called ${name}. Use ${Object.keys(STEPS).join(", ")}.`),
}));

setUpNode();
setUpRust();
run("node", ["scripts/build.mjs"]);
for (const { name, step } of steps) {
  console.log(`\n== ${name}`);
  await step();
}
console.log(`\nPassed: ${names.join(", ")}`);
