// `npm test`: every check, with the time of each step. `npm test -- lint node` runs only those named.
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { setUpNode } from "./tools/node.mjs";
import { setUpPython } from "./tools/python.mjs";
import { setUpRust } from "./tools/rust.mjs";
import { capture, fail, root } from "./tools/shell.mjs";

/** The folders of training code. */
const PYTHON = ["lab", "picture/train"];
const FUZZER = "--manifest-path=tests/fuzz/Cargo.toml";
const NODE_TEST = ["node", "--test", "--test-reporter=spec"];
const NODE_FOLDERS = ["tests/node", "tests/session", "tests/picture"];
const TEST_FILE = /^[^.].*\.test\.mjs$/;
const MYPY = [
  "mypy",
  "--strict",
  "--python-version=3.12",
  "--cache-dir=target/mypy",
  "--exclude=node_modules",
  // The training libraries are too large to install for this, so their types are unknown.
  "--ignore-missing-imports",
  "--allow-untyped-decorators",
  "--no-warn-return-any",
];

/**
 * @typedef {object} Step
 * @property {string[][]} commands Each is a program and its arguments.
 * @property {() => void | Promise<void>} [setUp] Installs the step's tools.
 */

/**
 * The steps that work on the source alone.
 * @type {Record<string, Step>}
 */
const SOURCE_STEPS = {
  rust: { commands: [["cargo", "test", "--quiet", "--workspace"]] },
  lint: {
    setUp: setUpPython,
    commands: [
      ["biome", "ci", "--colors=off", "--error-on-warnings"],
      ["ruff", "check", "--no-cache", ...PYTHON],
      ["ruff", "format", "--no-cache", "--check", ...PYTHON],
      ["cargo", "fmt", "--all", "--check"],
      ["cargo", "fmt", FUZZER, "--check"],
      clippy("--workspace", "--all-targets"),
      clippy(
        "--package=osadnici",
        "--package=osadnici-picture",
        "--features=wasm",
        "--target=wasm32-unknown-unknown",
      ),
      clippy(FUZZER, "--no-default-features", "--target-dir=target"),
    ],
  },
};

/** One file at a time, since an npm before 11 builds dist/ again whenever it packs. */
const PACKAGE_TESTS = filesIn("tests/package", TEST_FILE).map((file) => [...NODE_TEST, file]);

/**
 * The steps that need a build, quickest first.
 * @type {Record<string, Step>}
 */
const BUILT_STEPS = {
  types: {
    setUp: setUpPython,
    commands: [
      ...["tsconfig.json", ...filesIn("www", /^tsconfig.*json$/)].map((it) => ["tsc", "-p", it]),
      ...PYTHON.map((folder) => [...MYPY, folder]),
    ],
  },
  node: { commands: [[...NODE_TEST, ...NODE_FOLDERS.flatMap((it) => filesIn(it, TEST_FILE))]] },
  package: { setUp: setUpBrowsers, commands: PACKAGE_TESTS },
  browser: { setUp: setUpBrowsers, commands: [["playwright", "test", "-c", "tests/browser"]] },
};

/** @param {string[]} args */
function clippy(...args) {
  return ["cargo", "clippy", "--quiet", ...args, "--", "-Dwarnings"];
}

/**
 * The files at any depth whose names match.
 * @param {string} folder
 * @param {RegExp} pattern
 */
function filesIn(folder, pattern) {
  if (!existsSync(join(root, folder))) return [];
  const paths = readdirSync(join(root, folder), { recursive: true, encoding: "utf8" });
  return paths.filter((path) => pattern.test(basename(path))).map((path) => join(folder, path));
}

/** Imported late, since it needs the npm dependencies. */
async function setUpBrowsers() {
  (await import("./tools/browsers.mjs")).setUpBrowsers();
}

/** @type {{ name: string, seconds: number, passed: boolean }[]} */
const results = [];

/**
 * Runs a step's commands, and then prints their output in one piece.
 * @param {string} name
 * @param {Step} step
 */
async function runStep(name, { commands }) {
  console.log(`== ${name} has started`);
  const start = performance.now();
  let [printed, passed] = ["", true];
  for (const [program = "", ...args] of commands) {
    const { output, succeeded } = await capture(program, args);
    printed += succeeded ? output : `${output}Failed: ${program} ${args.join(" ")}\n`;
    passed &&= succeeded;
  }
  const seconds = Math.round((performance.now() - start) / 1000);
  console.log(`\n${printed}== ${name} ${passed ? "passed" : "FAILED"} in ${seconds} s`);
  results.push({ name, seconds, passed });
  return passed;
}

const known = Object.keys({ ...SOURCE_STEPS, ...BUILT_STEPS });
const wanted = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = wanted.find((name) => !known.includes(name));
if (unknown) fail(`No step is called ${unknown}. Use ${known.join(", ")}.`);
const [sourceSteps = [], builtSteps = []] = [SOURCE_STEPS, BUILT_STEPS].map((steps) =>
  Object.entries(steps).filter(([name]) => wanted.includes(name)),
);

setUpNode();
setUpRust();
for (const [, { setUp }] of [...sourceSteps, ...builtSteps]) await setUp?.();

async function runSourceSteps() {
  for (const [name, step] of sourceSteps) await runStep(name, step);
}

async function runBuiltSteps() {
  if (builtSteps.length === 0) return;
  if (!(await runStep("build", { commands: [["node", "scripts/build.mjs"]] }))) return;
  for (const [name, step] of builtSteps) await runStep(name, step);
}

// Side by side, since much of either keeps only one core busy.
await Promise.all([runSourceSteps(), runBuiltSteps()]);

console.log();
for (const { name, seconds, passed } of results) {
  console.log(`${name.padEnd(8)}${String(seconds).padStart(5)} s  ${passed ? "passed" : "FAILED"}`);
}
console.log(`${"in all".padEnd(8)}${process.uptime().toFixed(0).padStart(5)} s`);
process.exitCode = results.every(({ passed }) => passed) ? 0 : 1;
