// The packed tarball, projects that have installed it, and a browser. `npm run build` comes first.
import { join } from "node:path";
import { after } from "node:test";
import { chromium } from "@playwright/test";
import { emptyProject, run, scratchFolder } from "../support.mjs";

const folder = scratchFolder();
export const tarball = join(
  folder,
  run(".", "npm", ["pack", "--silent", "--ignore-scripts", "--pack-destination", folder]),
);

export function projectWithTarball() {
  const project = emptyProject();
  project.run("npm", ["install", "--offline", "--no-audit", tarball]);
  return project;
}

export const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
after(() => browser.close());
