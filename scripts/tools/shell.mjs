// Finding and running other programs.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The top folder of the checkout, where every command runs. */
export const root = fileURLToPath(new URL("../..", import.meta.url));

/** @typedef {Record<string, string | undefined>} Env */

/**
 * The full path of a program on PATH, if there is one.
 * @param {string} name
 */
export function which(name) {
  const endings = process.platform === "win32" ? [".exe", ".cmd"] : [""];
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
    .find(existsSync);
}

/**
 * Makes a folder's programs the first choice for every later command.
 * @param {string} folder
 */
export function addToPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/**
 * Runs a command with its output shown, and tells whether it succeeded.
 * @param {string} command
 * @param {string[]} args
 * @param {Env} [env] Variables to add.
 */
export function attempt(command, args, env) {
  const { status } = spawnSync(command, args, {
    cwd: root,
    env: { ...process.env, ...env },
    // Standard output is left to npm, which prints the tarball's name there after `prepare`.
    stdio: ["ignore", process.env.npm_lifecycle_event === "prepare" ? 2 : 1, 2],
    shell: which(command)?.endsWith(".cmd"),
  });
  return status === 0;
}

/**
 * Runs a command with its output shown, and ends this process if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {Env} [env] Variables to add.
 */
export function run(command, args, env) {
  if (!attempt(command, args, env)) fail(`Failed: ${command} ${args.join(" ")}`);
}

/**
 * What a command prints, or "" if it is missing or fails.
 * @param {string} command
 * @param {string[]} args
 */
export function output(command, args) {
  const { status, stdout } = spawnSync(command, args, { cwd: root, encoding: "utf8" });
  return status === 0 ? stdout.trim() : "";
}

/**
 * Whether a program is on PATH in this version or a later one.
 * @param {string} command
 * @param {string} version
 */
export function isAtLeast(command, version) {
  const found = /\d[\d.]*/.exec(output(command, ["--version"]))?.[0] ?? "0";
  return found.localeCompare(version, "en", { numeric: true }) >= 0;
}

/**
 * Ends this process with a message.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}
