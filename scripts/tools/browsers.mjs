// The browsers that the tests drive. A missing one is installed or reported, never skipped.
import { existsSync } from "node:fs";
import { chromium, firefox } from "@playwright/test";
import { attempt, fail, which } from "./shell.mjs";

const BROWSERS = [
  {
    variable: "CHROMIUM_PATH",
    commands: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
    places: [
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    ],
    playwright: chromium,
    debianPackage: "chromium",
  },
  {
    variable: "FIREFOX_PATH",
    commands: ["firefox", "firefox-esr"],
    places: [
      "/Applications/Firefox.app/Contents/MacOS/firefox",
      "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
    ],
    playwright: firefox,
    debianPackage: "firefox-esr",
  },
];

/** Sets CHROMIUM_PATH and FIREFOX_PATH, unless the user has. */
export function setUpBrowsers() {
  for (const { variable, commands, places, playwright, debianPackage } of BROWSERS) {
    const find = () =>
      [...commands.map(which), ...places, playwright.executablePath()].find(
        (path) => path && existsSync(path),
      );
    process.env[variable] ||=
      find() ||
      (attempt("playwright", ["install", playwright.name()]) && find()) ||
      (installFromDebian(debianPackage) && find()) ||
      fail(`The tests need ${playwright.name()}. Install it, or set ${variable} to its program.`);
  }
}

/** @param {string} name */
function installFromDebian(name) {
  if (process.getuid?.() !== 0 || !which("apt-get")) return false;
  const install = ["install", "-qq", "--yes", "--no-install-recommends", name];
  return (
    attempt("apt-get", ["update", "-qq"]) &&
    attempt("apt-get", install, { DEBIAN_FRONTEND: "noninteractive" })
  );
}
