// A project of somebody else's, outside the checkout, that installs the package.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { spawn } from "../../scripts/tools/shell.mjs";

/** The opening of a script that sets `first` to 31, given `advise` and `beginnersBoard`. */
export const ASK = "const { first } = advise(beginnersBoard(), { criterion: 2 });";
export const IMPORT = 'import { advise, beginnersBoard } from "osadnici";';

/** What a command prints. It must succeed. */
export function run(cwd, command, args, env = {}) {
  // Under `npm test`, npm's own settings for this checkout are in the environment.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name),
  );
  const options = { cwd, env: { ...Object.fromEntries(inherited), ...env } };
  const { status, stdout, stderr, error } = spawn(command, args, options);
  assert.equal(status, 0, `${command} ${args.join(" ")}\n${error ?? stdout + stderr}`);
  return stdout.trim();
}

/** Makes `folder` a repository with all that is in it. */
export function commitAll(folder) {
  const git = (...args) =>
    run(folder, "git", ["-c", "user.name=test", "-c", "user.email=test@example.org", ...args]);
  git("init");
  git("add", ".");
  git("commit", "--no-gpg-sign", "--message", "Test");
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "osadnici-"));
  after(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function emptyProject() {
  const folder = scratchFolder();
  const project = {
    folder,
    run: (command, args, env) => run(folder, command, args, env),
    write(files) {
      for (const [name, text] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), text);
      }
    },
    node: (script, type = "module") =>
      project.run("node", [`--input-type=${type}`, "--eval", script]),
  };
  project.write({ "package.json": '{ "private": true, "type": "module" }' });
  return project;
}
