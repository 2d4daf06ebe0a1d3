// The packed tarball, as Node, TypeScript and the package linters see it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { ASK, IMPORT } from "../support.mjs";
import { projectWithTarball, tarball } from "./project.mjs";

const project = projectWithTarball();
const installed = join(project.folder, "node_modules/osadnici");
const tool = (name, ...args) => project.run(resolve("node_modules/.bin", name), args);

test("it has no dependencies, no install script and no Rust", () => {
  const { dependencies, scripts } = JSON.parse(readFileSync(join(installed, "package.json")));
  assert.equal(dependencies, undefined);
  assert.deepEqual(
    Object.keys(scripts).filter((name) => name.endsWith("install")),
    [],
  );
  const files = readdirSync(installed).filter((name) => !name.endsWith(".md"));
  assert.deepEqual(files, ["LICENSE", "dist", "package.json"]);
});

test("it has the licence of each library in its bundles, and of none that only builds it", () => {
  const notices = readFileSync(join(installed, "dist/NOTICES.txt"), "utf8").split(/\n-{79}\n+/);
  const noticeOf = (name) => notices.find((it) => it.split("\n")[0].split(", ").includes(name));
  assert.match(noticeOf("fflate"), /Copyright .* Arjun Barrett/);
  assert.match(noticeOf("lit-html"), /Redistribution and use/);
  for (const crate of ["serde", "wasm-bindgen", "glam"]) {
    assert.match(noticeOf(crate), /Permission is hereby granted/, crate);
  }
  for (const tool of ["esbuild", "syn", "rayon"]) assert.equal(noticeOf(tool), undefined, tool);
});

test("import and require give advice", () => {
  assert.equal(project.node(`${IMPORT} ${ASK} console.log(first)`), "31");
  const required = 'const { advise, beginnersBoard } = require("osadnici");';
  assert.equal(project.node(`${required} ${ASK} console.log(first)`, "commonjs"), "31");
});

test("a worker thread gives advice", () => {
  project.write({ "thread.js": `${IMPORT} ${ASK} console.log(first)` });
  assert.equal(
    project.node(
      'new (require("node:worker_threads").Worker)("./thread.js", { execArgv: [] })',
      "commonjs",
    ),
    "31",
  );
});

test("npx runs the command line", () => {
  const board = resolve("tests/samples/base/saved.json");
  const printed = project.run("npx", ["--offline", "osadnici", board, "--criterion", "2"]);
  assert.match(printed, /^Seat C of 3/);
});

test("the element can be imported while rendering on a server", () => {
  assert.equal(
    project.node('await import("osadnici/element"); console.log(typeof document)'),
    "undefined",
  );
});

test("the schema can be imported", () => {
  assert.equal(
    project.node('console.log(require("osadnici/board.schema.json").required[0])', "commonjs"),
    "hexes",
  );
});

test("the entry, with all that it imports, holds no page code", () => {
  const stdin = { contents: 'export * from "osadnici"', resolveDir: project.folder };
  const [{ text }] = buildSync({ stdin, bundle: true, format: "esm", write: false }).outputFiles;
  assert.match(text, /WebAssembly/);
  assert.doesNotMatch(text, /customElements|document|osadnici-board/);
});

test("strict tsc takes right use and refuses wrong use, with or without the DOM", () => {
  project.write({
    "core.ts": `
      import { type Advice, advise, type Board, geometry, randomBoard } from "osadnici";
      const board: Board = randomBoard({ size: 30, numbers: "shuffled" });
      const advice: Advice = advise(board, { players: 5, player: "C", playedBefore: 2, criterion: 2 });
      export const corners: number[] = [advice.first, ...advice.second, ...geometry(30).coast.flat()];
      export const isFuture = advice.warnings.some(({ code }) => code === "from-a-later-release");
      // @ts-expect-error
      advise(board, { player: 1 });
      // @ts-expect-error
      advise(board, { critrion: 1 });
      // @ts-expect-error
      advise(19);
      // @ts-expect-error
      export const waiting: number = advice.waitingFor;`,
    "released.ts": `
      import { beginnersBoard, type Board, type Problem, randomBoard, type Reading, readBoard } from "osadnici";
      export const boards: Required<Board>[] = [beginnersBoard(), randomBoard(), readBoard("").board];
      const board: Required<Board> = { hexes: [], harbors: [], villages: [], players: 4 };
      export const reading: Reading = { board, player: null, criterion: null, warnings: [] };
      export const problem: Problem = { code: "mine", path: "", message: "", details: { at: [1] } };
      export interface Named extends Board { name: string }`,
    "table.ts": `
      import { advise, beginnersBoard, type Position, readBoard, type Rules } from "osadnici";
      import { readPicture } from "osadnici/picture";
      import { boardSvg } from "osadnici/svg";
      const position: Position = { ...beginnersBoard(), roads: [null], rules: { points: 15 } };
      export const rules: Rules = advise(position, { rules: { trading: false } }).rules;
      export const road: number | null | undefined = readBoard(position).board.roads?.[0];
      export const drawn = readPicture({ width: 0, height: 0, data: new Uint8Array() }).then(({ board }) => boardSvg(board));
      // @ts-expect-error
      advise(position, { rules: { point: 15 } });`,
    "page.ts": `
      import "osadnici/element";
      const element = document.createElement("osadnici-board");
      element.addEventListener("osadnici-advice", (event) => event.detail.first.toFixed());
      // @ts-expect-error
      element.player = 1;`,
  });
  const strict = ["--strict", "--noEmit", "--skipLibCheck", "false"];
  tool(
    "tsc",
    ...strict,
    "--module",
    "nodenext",
    "--lib",
    "es2022",
    "core.ts",
    "released.ts",
    "table.ts",
  );
  tool("tsc", ...strict, "--module", "preserve", "--lib", "es2022,dom", "core.ts", "page.ts");
});

test("publint passes", () => tool("publint", "--strict", tarball));

test("attw passes", () => tool("attw", "--profile", "esm-only", "--no-definitely-typed", tarball));
