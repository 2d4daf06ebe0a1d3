// The stored forms that only a browser opens. The others are in tests/session/stored.test.mjs.
import { FRAME, STORAGE } from "../../session/frozen.mjs";
import { expect, test } from "../fixtures.mjs";

test("the address of an iframe", async ({ page }) => {
  await page.goto(FRAME);
  await expect(page.getByRole("heading", { name: "Kam má stavět B?" })).toBeVisible();
  await expect(page.locator(".app")).toHaveCSS("color-scheme", "dark");
});

test("the position, the language and the theme in storage", async ({ page }) => {
  await page.addInitScript((items) => Object.assign(localStorage, items), STORAGE);
  await page.goto("./");
  await expect(page.getByRole("button", { name: "Nabídka" })).toBeVisible();
  await expect(page.locator(".app")).toHaveCSS("color-scheme", "dark");
  await expect(page.locator(".picture .village.green")).toHaveText(["A", "A"]);
  await expect(page.locator(".picture .village.black")).toHaveText(["C", "C"]);
  await expect(page.locator(".harbor")).toHaveCount(9);
});
