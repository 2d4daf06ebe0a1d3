import { defineConfig } from "@playwright/test";

const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const desktop = { viewport: { width: 1280, height: 800 } };
/** What a player does, and so is tried at both sizes. */
const flows = /(advice|draft|entry|practice|review|roads|sharing|reach|table|welcome)\.spec/;

export default defineConfig({
  outputDir: "../../test-results",
  forbidOnly: true,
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
    launchOptions: { executablePath: process.env.CHROMIUM_PATH, args: ["--disable-gpu"] },
  },
  projects: [
    { name: "phone", use: phone, testMatch: flows },
    { name: "desktop", use: desktop },
  ],
});
