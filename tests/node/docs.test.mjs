// Runs the examples in the README and the docs.
//
// In a `js` block, `expression; // result` is checked if the comment starts with JavaScript data. A
// list may end in `…`, and prose may follow a colon. `text` blocks marked `board` must be readable,
// and `console` blocks must print what they show, where a line `…` stands for any lines, and a `…` at
// the end of a line for the rest of it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { advise, geometry, readBoard } from "osadnici";
import { readPicture } from "osadnici/picture";
import { pixelsOf } from "../picture/support.mjs";

/** The examples of these pages need a browser, and the browser tests run them. */
const FOR_BROWSERS = ["docs/embedding.md", "docs/page.md"];
const PAGES = [...readdirSync("."), ...readdirSync("docs").map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith(".md") && !FOR_BROWSERS.includes(page),
);
const SHOWN =
  /^(\s*)(?!const |let |import )(\S.*?);\s*\/\/ (\[.*\]|\{.*\}|".*"|-?[\d.]+|true|false|null)(?::.*)?$/gm;

globalThis.assertShown = (value, shown) => {
  const isStart = /,\s*…\]$/.test(shown);
  const expected = new Function(`return ${shown.replace(/,\s*…\]$/, "]")}`)();
  assert.deepEqual(isStart ? value.slice(0, expected.length) : value, expected);
  globalThis.checked++;
};

const RUNNERS = {
  async js(source) {
    const checks = source.match(SHOWN)?.length ?? 0;
    const script = source
      .replace(
        SHOWN,
        (_, indent, code, shown) => `${indent}assertShown(${code}, ${JSON.stringify(shown)});`,
      )
      .replace(/from "(osadnici[^"]*)"/g, (_, name) => `from "${import.meta.resolve(name)}"`);
    globalThis.checked = 0;
    await import(`data:text/javascript,${encodeURIComponent(script)}`);
    assert.equal(globalThis.checked, checks, "a line with a result was not reached");
  },
  /** The example of reading a picture, which is given a `file` and must print advice for it. */
  async ts(source) {
    const given = "const { file, console } = globalThis.given;";
    const printed = [];
    globalThis.given = { file: pixelsOf("turned"), console: { log: (it) => printed.push(it) } };
    await RUNNERS.js(given + transformSync(source, { loader: "ts" }).code);
    const { board } = await readPicture(globalThis.given.file);
    assert.deepEqual(printed, [advise(board)]);
  },
  console(source) {
    const [command, ...shown] = source.trimEnd().split("\n");
    const args = command.replace("$ npx osadnici ", "").split(" ");
    const printed = execFileSync(process.execPath, ["dist/cli.js", ...args], { encoding: "utf8" });
    const pattern = shown.map((line) =>
      line.trim() === "…" ? "[^]*" : `${line.replace(/[^\w ]/g, "\\$&").replace(/\\…$/, ".*")}\n`,
    );
    assert.match(printed, new RegExp(`^${pattern.join("")}$`));
  },
  "text board": (source) => assert.deepEqual(readBoard(source).warnings, []),
  "text corners"(source) {
    const rows = source.trimEnd().split("\n");
    const { corners } = geometry(source.includes("79") ? 30 : 19);
    const drawn = rows.flatMap((row) =>
      [...row.matchAll(/\d+/g)].map((found) => [Number(found[0]), found.index + found[0].length]),
    );
    const column = (x) => drawn[0][1] + Math.round(((x - corners[0].x) * 8) / Math.sqrt(3));
    assert.deepEqual(
      drawn,
      corners.map(({ x }, corner) => [corner, column(x)]),
    );
  },
};

for (const page of PAGES) {
  const text = readFileSync(page, "utf8");
  for (const { 1: kind, 2: source, index } of text.matchAll(/^```(.*)\n([\s\S]*?)^```$/gm)) {
    const line = text.slice(0, index).split("\n").length;
    if (RUNNERS[kind]) test(`${page}:${line}`, () => RUNNERS[kind](source));
  }
}

test("every link in the docs leads to a file, and to a heading there", () => {
  const anchors = (page) =>
    [...readFileSync(page, "utf8").matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  for (const page of [...PAGES, ...FOR_BROWSERS]) {
    const links = readFileSync(page, "utf8").matchAll(/\]\(([^)#:]*)(?:#([^)]*))?\)/g);
    for (const [link, file, anchor] of links) {
      const target = file ? join(dirname(page), file) : page;
      assert.ok(existsSync(target), `${page}: ${link}`);
      if (anchor) assert.ok(anchors(target).includes(anchor), `${page}: ${link}`);
    }
  }
});
