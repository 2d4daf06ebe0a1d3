// `node scripts/picture.mjs`, after a build: draws docs/picture.png for the README, and
// www/icon.png, which phones want beside icon.svg.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { serve } from "./serve.mjs";
import { setUpBrowsers } from "./tools/browsers.mjs";
import { root } from "./tools/shell.mjs";

const POSITION =
  "#player=C&board=os1.g8w10b9-o3g4o5s12-b6s9g11w6d-g2b10w3s11-s5o8w4.ha4g2a15o37b50s52a43a27w11.v13-44.r9-48.p4";

setUpBrowsers(["chromium"]);
const server = await serve(join(root, "www"));
// With the tests' Noto Sans, so that the picture does not depend on the machine's own fonts.
const env = { ...process.env, FONTCONFIG_FILE: join(root, "tests/browser/fonts/noto.conf") };
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH, env });

/**
 * The page at this size, as the address of an image.
 * @param {number} width
 * @param {number} height
 * @param {"light" | "dark"} colorScheme
 */
async function screen(width, height, colorScheme) {
  const viewport = { width, height };
  const page = await browser.newPage({ viewport, colorScheme, locale: "en", deviceScaleFactor: 2 });
  await page.goto(server.url + POSITION);
  await page.locator("[data-advised]").waitFor();
  const png = await page.screenshot({ animations: "disabled" });
  return `data:image/png;base64,${png.toString("base64")}`;
}

/**
 * @param {string} file
 * @param {number} width
 * @param {number} height
 * @param {string} body
 */
async function draw(file, width, height, body) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<body style="margin: 0; height: 100vh; display: flex; gap: 28px;
    align-items: center; justify-content: center">${body}`);
  await page.screenshot({ path: join(root, file), omitBackground: true });
}

try {
  await draw(
    "docs/picture.png",
    1640,
    790,
    `<img src="${await screen(1280, 820, "light")}" height="780"
      style="border: 1px solid #bbb; border-radius: 16px">
    <img src="${await screen(360, 740, "dark")}" height="740"
      style="border: 9px solid #333; border-radius: 30px">`,
  );
  // Small enough to stay whole under any mask that a phone puts on it.
  const icon = `<div style="width: 60%">${readFileSync(join(root, "www/icon.svg"), "utf8")}</div>`;
  await draw("www/icon.png", 512, 512, `<style>html { background: #faf5ea }</style>${icon}`);
} finally {
  await browser.close();
  await server.close();
}
