// The npm dependencies. Until they are installed, scripts may import nothing but Node's modules.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { addToPath, root, run } from "./shell.mjs";

/**
 * An npm that runs this script hands down its flags, such as `--global` or `--dry-run`, in the
 * environment. These undo all that would keep an install from filling `node_modules`, and leave the
 * user's registry, proxy and cache alone.
 */
const PLAIN_INSTALL = [
  "--global=false",
  "--location=project",
  "--dry-run=false",
  "--package-lock=true",
  "--package-lock-only=false",
  "--install-strategy=hoisted",
  "--include=optional",
  "--bin-links=true",
  "--json=false",
];

/**
 * Runs an npm command that installs, whatever another npm was asked to do.
 * @param {string[]} args
 */
export function npm(args) {
  run("npm", [...args, ...PLAIN_INSTALL]);
}

/** Installs the locked dependencies unless they are all there, and puts their commands on PATH. */
export function setUpNode() {
  if (!isInstalled()) npm(["ci", "--include=dev", "--ignore-scripts"]);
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
