// Where downloaded tools live: outside the checkout, so that clones and git installs share them.
import { homedir } from "node:os";
import { join } from "node:path";
import { addToPath, attempt, which } from "./shell.mjs";

/**
 * A tool's folder in the user's cache.
 * @param {string} name
 */
export function cached(name) {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), ".cache"), "osadnici", name);
}

/**
 * Puts on PATH the programs that conda-forge or cargo installed into a folder. On Windows,
 * conda-forge has most under `Library`, and Python at the top.
 * @param {string} folder
 */
export function addPrograms(folder) {
  const places = process.platform === "win32" ? ["", "Library/bin", "bin"] : ["bin"];
  for (const place of places) addToPath(join(folder, place));
}

/**
 * Installs conda-forge packages into a folder, and tells whether that worked.
 * @param {string} folder
 * @param {string[]} packages
 */
export function installFromCondaForge(folder, packages) {
  const args = ["create", "--yes", "--quiet", "--prefix", folder, "--channel", "conda-forge"];
  return Boolean(which("micromamba")) && attempt("micromamba", [...args, ...packages]);
}
