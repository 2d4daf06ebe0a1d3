// The linter and the type checker for the training code.
import { join } from "node:path";
import { cached, installFromCondaForge } from "./cache.mjs";
import { addToPath, attempt, fail, run, which } from "./shell.mjs";

const IS_WINDOWS = process.platform === "win32";
const TOOLS = ["ruff==0.17.8", "mypy==2.5.0"];

/** Puts ruff and mypy on PATH, using the system's Python or else one from conda-forge. */
export function setUpPython() {
  const folder = cached(TOOLS.join("-").replaceAll("==", "-"));
  const bin = join(folder, IS_WINDOWS ? "Scripts" : "bin");
  addToPath(bin);
  if (which("mypy")?.startsWith(bin)) return;

  const python = which("python3") ?? which("python");
  const made =
    which(join(bin, "pip")) ||
    (python && attempt(python, ["-m", "venv", folder])) ||
    (installFromCondaForge(`${folder}-python`, ["python=3.12"]) &&
      attempt(join(`${folder}-python`, IS_WINDOWS ? "" : "bin", "python"), [
        "-m",
        "venv",
        "--clear",
        folder,
      ]));
  if (!made)
    fail("Checking the training code needs Python. Install Python 3 or micromamba, and retry.");
  run(join(bin, "pip"), ["install", "--quiet", ...TOOLS]);
}
