// The ways to get the package that start from its source.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ASK, commitAll, emptyProject, IMPORT, run, scratchFolder } from "./support.mjs";

const repository = scratchFolder();
const project = emptyProject();

test("installed from a git URL, it builds itself and gives advice", () => {
  // A repository of the files as they are now, committed or not.
  const filter = (path) => ![".git", "node_modules", "target"].includes(basename(path));
  cpSync(".", repository, { recursive: true, filter });
  commitAll(repository);

  // It finds the WebAssembly in the user's cache only if the repository has all of its inputs.
  project.run("npm", [
    "install",
    "--allow-git=all",
    "--prefer-offline",
    `git+${pathToFileURL(repository)}`,
  ]);
  assert.equal(
    project.node(`import "osadnici/element"; ${IMPORT} ${ASK} console.log(first)`),
    "31",
  );
});

test("cargo packages the crate, and it compiles on its own", () => {
  const unoptimized = "--config=profile.dev.package.osadnici.opt-level=0";
  run(".", "cargo", ["package", "--quiet", "--allow-dirty", "--package=osadnici", unoptimized]);
});
