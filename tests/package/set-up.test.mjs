// Our set-up, run by an npm that hands its own flags down. A tiny package stands in for ours.
import assert from "node:assert/strict";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { commandLine } from "../../scripts/tools/shell.mjs";
import { commitAll, emptyProject, scratchFolder } from "./support.mjs";

/** A fresh clone whose `prepare` sets up as ours does, and then needs a tool to write its command. */
function freshClone() {
  const clone = emptyProject();
  const manifest = {
    name: "tiny",
    version: "1.0.0",
    bin: { tiny: "built.js" },
    files: ["built.js"],
    scripts: { prepare: "node scripts/build.mjs" },
    devDependencies: { tool: "file:tool-1.0.0.tgz" },
  };
  clone.write({
    "package.json": JSON.stringify(manifest),
    "tool/package.json": '{ "name": "tool", "version": "1.0.0" }',
    "tool/index.js": 'module.exports = "#!/usr/bin/env node\\nconsole.log(31)";',
    "scripts/build.mjs": `
      import { writeFileSync } from "node:fs";
      import { setUpNode } from "./tools/node.mjs";
      setUpNode();
      writeFileSync("built.js", (await import("tool")).default);`,
  });
  cpSync("scripts/tools", join(clone.folder, "scripts/tools"), { recursive: true });
  clone.run("npm", ["pack", "./tool"]);
  clone.run("npm", ["install", "--offline", "--package-lock-only", "--ignore-scripts"]);
  return clone;
}

test("npm pack --dry-run works in a fresh clone", () => {
  const clone = freshClone();
  // A list before npm 12, and an object since.
  const [{ files }] = Object.values(JSON.parse(clone.run("npm", ["pack", "--dry-run", "--json"])));
  assert.ok(files.some(({ path }) => path === "built.js"));
  assert.ok(!existsSync(join(clone.folder, "tiny-1.0.0.tgz")));
});

test("npm install --global works from a git URL", () => {
  const [clone, prefix] = [freshClone(), scratchFolder()];
  commitAll(clone.folder);
  const user = emptyProject();
  user.run("npm", [
    "install",
    "--global",
    "--allow-git=all",
    "--prefix",
    prefix,
    `git+${pathToFileURL(clone.folder)}`,
  ]);
  assert.equal(user.run(join(prefix, process.platform === "win32" ? "" : "bin", "tiny"), []), "31");
});

test("arguments for a Windows shell keep their spaces, quotes and backslashes", () => {
  assert.equal(
    commandLine(["C:\\Program Files\\npm.cmd", "C:\\Jo & Al\\", 'say "hi"', ""]),
    '"C:\\Program Files\\npm.cmd" "C:\\Jo & Al\\\\" "say ""hi""" ""',
  );
});
