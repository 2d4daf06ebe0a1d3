// The npm dependencies. Until they are installed, scripts may import nothing but Node's modules.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { addToPath, root, run } from "./shell.mjs";

/** Installs the locked dependencies unless they are all there, and puts their commands on PATH. */
export function setUpNode() {
  if (!isInstalled()) run("npm", ["ci", "--include=dev", "--ignore-scripts"]);
  addToPath(join(root, "node_modules", ".bin"));
}

function isInstalled() {
  const installed = lockedPackages("node_modules/.package-lock.json");
  return Object.entries(lockedPackages("package-lock.json")).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

/**
 * @param {string} file
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function lockedPackages(file) {
  const path = join(root, file);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}
