// Finding and running other programs.
import { spawn as spawnAsync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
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
  const folders = isAbsolute(name) ? [""] : (process.env.PATH ?? "").split(delimiter);
  return folders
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
 * How to start a program. On Windows npm's commands are batch files, which only a shell can start,
 * and a shell splits whatever is not in quotes.
 * @param {string} command
 * @param {string[]} args
 */
function invocation(command, args) {
  const path = which(command);
  return path?.endsWith(".cmd")
    ? { file: commandLine([path, ...args]), args: [], shell: true }
    : { file: command, args, shell: false };
}

/**
 * Runs a program to its end, in the top folder unless `options` name another.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} options
 */
export function spawn(command, args, options) {
  const { file, shell, args: rest } = invocation(command, args);
  return spawnSync(file, rest, { cwd: root, shell, ...options, encoding: "utf8" });
}

/**
 * Runs a program while others may run too, and collects what it prints.
 * @param {string} command
 * @param {string[]} args
 * @returns {Promise<{ output: string, succeeded: boolean }>}
 */
export function capture(command, args) {
  const { file, shell, args: rest } = invocation(command, args);
  const child = spawnAsync(file, rest, { cwd: root, shell, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => (output += text));
  }
  return new Promise((resolve) => {
    child.on("error", (error) => resolve({ output: `${error}\n`, succeeded: false }));
    child.on("close", (status) => resolve({ output, succeeded: status === 0 }));
  });
}

/**
 * Words as one line for Windows, where backslashes count double before a quote.
 * @param {string[]} words
 */
export function commandLine(words) {
  const quoted = words.map((word) => word.replace(/(\\*)("|$)/g, "$1$1$2$2"));
  return quoted.map((word) => `"${word}"`).join(" ");
}

/**
 * Runs a command with its output shown, and tells whether it succeeded.
 * @param {string} command
 * @param {string[]} args
 * @param {Env} [env] Variables to add.
 */
export function attempt(command, args, env) {
  const { status } = spawn(command, args, {
    env: { ...process.env, ...env },
    // Standard output is left to npm, which prints the tarball's name there after `prepare`.
    stdio: ["ignore", process.env.npm_lifecycle_event === "prepare" ? 2 : 1, 2],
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
  const { status, stdout } = spawn(command, args, { maxBuffer: 2 ** 26 });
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
