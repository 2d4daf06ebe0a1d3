// The npm dependencies. Until they are installed, scripts may import nothing but Node's modules.
import { existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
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
  undoGlobalLink();
  if (!isInstalled()) npm(["ci", "--include=dev", "--ignore-scripts"]);
  addToPath(join(root, "node_modules", ".bin"));
}

/**
 * For `npm install --global` from git, npm prepares a temporary clone with another `npm install`,
 * which is global too, and so links the package's place to the clone. Then it builds once more,
 * unpacks through that link, and deletes the clone. Before that, we put an empty folder back.
 */
function undoGlobalLink() {
  const { npm_config_global, npm_config_global_prefix, npm_package_name } = process.env;
  const isLastBuild = basename(root).startsWith("git-clone") && !process.env._PACOTE_NO_PREPARE_;
  if (!isLastBuild || !npm_config_global || !npm_config_global_prefix || !npm_package_name) return;
  const lib = process.platform === "win32" ? "" : "lib";
  const place = join(npm_config_global_prefix, lib, "node_modules", npm_package_name);
  if (!existsSync(place) || realpathSync(place) !== realpathSync(root)) return;
  unlinkSync(place);
  mkdirSync(place);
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
