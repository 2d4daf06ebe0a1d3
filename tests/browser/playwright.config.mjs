// A test runs once, on a small phone with DejaVu Sans, unless a tag says otherwise:
// "@desktop" runs it on a desktop instead, "@both" on both, and "@fonts" again with Noto Sans.
import { fileURLToPath } from "node:url";
import { defineConfig } from "@playwright/test";
import { which } from "../../scripts/tools/shell.mjs";

const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const desktop = { viewport: { width: 1280, height: 800 } };
/** The files whose tests run on the desktop even without a tag. */
const DESKTOP_FILES =
  /\b(diagram|docs|element|embed-sharing|firefox|following|guest|screens|site|webkit)\.spec(?!.*@both)/;

/** Chromium without the browser around the page, which halves the CPU time of a test. */
const SHELL = which("chromium-headless-shell") ?? process.env.CHROMIUM_PATH;

/** Chromium with the fonts of a file in fonts/. Only on Linux does it heed that file. */
const withFonts = (name, executablePath = SHELL) => ({
  launchOptions: {
    executablePath,
    args: ["--disable-gpu"],
    env: {
      ...process.env,
      FONTCONFIG_FILE: fileURLToPath(new URL(`fonts/${name}.conf`, import.meta.url)),
    },
  },
});

export default defineConfig({
  outputDir: "../../test-results",
  forbidOnly: true,
  fullyParallel: true,
  reporter: "dot",
  workers: "100%",
  // Generous, so that a busy machine fails nothing.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    locale: "en-GB",
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...withFonts("dejavu"),
  },
  projects: [
    { name: "phone", use: phone, grepInvert: [DESKTOP_FILES, /@desktop|@whole-browser/] },
    {
      name: "desktop",
      use: desktop,
      grep: [DESKTOP_FILES, /@desktop|@both/],
      grepInvert: /@whole-browser/,
    },
    { name: "noto", use: { ...phone, ...withFonts("noto") }, grep: /@fonts/ },
    // For what the shell lacks, such as installing a site.
    {
      name: "whole-browser",
      use: withFonts("dejavu", process.env.CHROMIUM_PATH),
      grep: /@whole-browser/,
    },
  ],
});
