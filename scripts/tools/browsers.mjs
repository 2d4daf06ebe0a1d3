// The browsers that the tests drive. A missing one is installed or reported, never skipped.
import { existsSync } from "node:fs";
import { chromium, firefox, webkit } from "@playwright/test";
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
    debianPackages: ["chromium"],
  },
  {
    variable: "FIREFOX_PATH",
    commands: ["firefox", "firefox-esr"],
    places: [
      "/Applications/Firefox.app/Contents/MacOS/firefox",
      "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
    ],
    playwright: firefox,
    debianPackages: ["firefox-esr"],
  },
  {
    variable: "WEBKIT_PATH",
    commands: ["WebKitWebDriver"],
    places: [],
    playwright: webkit,
    debianPackages: ["webkit2gtk-driver"],
  },
];

/** Sets CHROMIUM_PATH, FIREFOX_PATH and WEBKIT_PATH for the browsers named, unless the user has. */
export function setUpBrowsers(names = ["chromium", "firefox", "webkit"]) {
  for (const { variable, commands, places, playwright, debianPackages } of BROWSERS) {
    if (!names.includes(playwright.name())) continue;
    const find = () =>
      [...commands.map(which), ...places, playwright.executablePath()].find(
        (path) => path && existsSync(path),
      );
    process.env[variable] ||=
      find() ||
      (attempt("playwright", ["install", playwright.name()]) && find()) ||
      (installFromDebian(debianPackages) && find()) ||
      fail(`The tests need ${playwright.name()}. Install it, or set ${variable} to its program.`);
  }
  // The tests run without it too, but take twice as long.
  if (process.env.CHROMIUM_PATH === "/usr/bin/chromium" && !which("chromium-headless-shell")) {
    installFromDebian(["chromium-headless-shell"]);
  }
  // WebKitGTK has no headless mode, so it gets a screen of its own.
  if (process.env.WEBKIT_PATH?.endsWith("WebKitWebDriver") && !which("xvfb-run")) {
    if (!installFromDebian(["xvfb", "xauth"]))
      fail("The tests of WebKit need xvfb-run. Install xvfb.");
  }
}

/** @param {string[]} names */
function installFromDebian(names) {
  if (process.getuid?.() !== 0 || !which("apt-get")) return false;
  const install = ["install", "-qq", "--yes", "--no-install-recommends", ...names];
  return (
    attempt("apt-get", ["update", "-qq"]) &&
    attempt("apt-get", install, { DEBIAN_FRONTEND: "noninteractive" })
  );
}
