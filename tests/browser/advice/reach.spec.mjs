// Size, keyboard, screen reader and language.
import { advise, randomBoard } from "../../../dist/index.js";
import { expectAccessible } from "../axe.mjs";
import { beginners, expect, link, test, WHOLE_DRAFT } from "../fixtures.mjs";
import { fold } from "./coach.mjs";

test("axe finds nothing while a village is corrected, in the sheets or in the article", async ({
  page,
  me,
}) => {
  await page.goto(link(beginners([28, 31, 12]), "player=B&criterion=hexes&"));
  await me.build(28);
  await expectAccessible(page);
  for (const open of [
    () => me.press("Menu"),
    () => me.menu("Players and rules").then(() => me.press("Rules: The usual game")),
    () =>
      me.menu("Fairness and layout").then(() => page.getByText("by order of placing").waitFor()),
    () => me.menu("Embed"),
    () => me.menu("Paste or open").then(() => me.press("Open")),
  ]) {
    await open();
    await expectAccessible(page, ".sheet");
    await page.keyboard.press("Escape");
  }
  await page.goto("demo.html");
  await expectAccessible(page);
});

test("the board and the advice fit without scrolling, and corners are 30 px to tap", {
  tag: ["@both", "@fonts"],
}, async ({ page, me }) => {
  await page.goto(link(beginners([28, 31]), "player=C&"));
  await expect(page.getByRole("button", { name: "Menu" })).toBeInViewport({ ratio: 0.999 });
  await expect(page.locator(".picture")).toBeInViewport({ ratio: 0.999 });
  await expect(page.locator(".choice")).toBeInViewport({ ratio: 0.999 });
  const overflow = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
  expect(overflow).toEqual([0, 0]);

  await expect(me.advised).toHaveCount(1);
  const missed = await page.locator("[data-corner]").evaluateAll((corners) =>
    corners.flatMap((corner) => {
      const { x, y, width } = corner.getBoundingClientRect();
      const hit = (turn) =>
        corner
          .getRootNode()
          .elementFromPoint(
            x + width / 2 + 15 * Math.cos((turn * Math.PI) / 6),
            y + width / 2 + 15 * Math.sin((turn * Math.PI) / 6),
          );
      return [...Array(12).keys()].every((turn) => hit(turn) === corner)
        ? []
        : [corner.dataset.corner];
    }),
  );
  expect(missed).toEqual([]);
});

test("a keyboard reaches every corner, builds, inspects and undoes, and the advice is announced", {
  tag: "@desktop",
}, async ({ page, me }) => {
  await page.goto(link(beginners(), "criterion=resources&"));
  await expect(me.speech).toHaveAttribute("role", "status");
  await expect(me.speech).toContainText(
    /^Tap the corner where A builds.*ore 8, sheep 5, wood 3, corner 31/,
  );
  await page.getByRole("button", { name: "Menu" }).press("Tab");
  await expect(me.corner(31)).toBeFocused();
  for (const [key, corner] of [
    ["ArrowUp", 25],
    ["ArrowLeft", 24],
    ["ArrowDown", 30],
    ["End", 53],
    ["ArrowRight", 0],
  ]) {
    await page.keyboard.press(key);
    await expect(me.corner(corner)).toBeFocused();
  }
  await expect(me.corner(0)).toHaveAccessibleName("ore 10, 3:1 harbour; corner 0; 3 dots");
  await page.keyboard.press("i");
  await expect(me.speech).toContainText(/ore 10, 3:1 harbour\..*No\. \d+ of 54/);
  await page.keyboard.press("Enter");
  await me.expectVillages([0]);
  await expect(me.speech).toContainText("Best for B");
  await page.keyboard.press("Tab");
  await expect(page.locator("[data-road]:focus")).toHaveCount(1);
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "Why not?" })).toBeFocused();
  await page.keyboard.press("Control+z");
  await me.expectVillages([]);
  await page.keyboard.press("Control+Shift+z");
  await me.expectVillages([0]);
});

test("a dialog takes the focus and gives it back", async ({ page }) => {
  await page.goto("./");
  const menu = page.getByRole("button", { name: "Menu" });
  await menu.press("Enter");
  await expect(page.getByRole("dialog")).toBeFocused();
  await page.getByRole("dialog").getByRole("button", { name: "Paste or open" }).press("Enter");
  await expect(page.getByRole("textbox")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(menu).toBeFocused();
});

test("the theme follows the browser until it is switched, and is remembered", async ({
  page,
  me,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("./");
  await expect(page.locator(".app")).toHaveCSS("background-color", "rgb(31, 27, 24)");
  await me.press("Menu");
  await me.choose("Theme", "light");
  await page.reload();
  await expect(page.locator(".app")).toHaveCSS("background-color", "rgb(250, 245, 234)");
});

test.describe("in a Czech browser", () => {
  test.use({ locale: "cs-CZ" });

  test("advice, reasons and errors are in Czech, until English is chosen", async ({ page, me }) => {
    await page.goto(link(beginners(), "criterion=resources&"));
    await expect(page.locator("html")).toHaveAttribute("lang", "cs");
    await expect(me.panel).toContainText("Druhá vesnice");
    await expect(page.locator(".choice")).toContainText(
      /ruda\s*8.*ovce\s*5.*dřevo\s*3.*3 suroviny/s,
    );
    await page.goto(link(beginners()).replace("b6", "b7"));
    await expect(page.getByRole("alert")).toContainText("Žeton 7 neexistuje");

    await me.press("Nabídka");
    await me.choose("Jazyk", "en");
    await page.goto("./");
    await expect(me.panel).toContainText("Second settlement");
  });
});

for (const [locale, words] of [
  ["cs", "Rozbor"],
  ["de", "Analyse"],
  ["es", "Analizar"],
  ["fr", "Analyser"],
]) {
  test.describe(`in the language "${locale}"`, () => {
    test.use({ locale });

    test("the advice, a comparison and a review fit, and keep no English", async ({ page, me }) => {
      const panel = page.locator(".panel");
      const expectFitting = async () => {
        await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
        await expect(panel).not.toContainText(/\b(the|pips|of|undefined|null)\b/i);
        expect(await panel.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
      };
      const board = { ...randomBoard({ seed: 3 }), villages: [18] };
      await page.goto(link(board, "player=B&"));
      await me.expectAdvised(advise(board).first);
      await expect(page.locator(".choice .head")).toBeInViewport({ ratio: 0.999 });
      await expect(fold(page, "line")).toContainText(words);
      await expectFitting();
      await me.tap(panel.locator(".row").first());
      await expectFitting();
      await page.goto(link(beginners(WHOLE_DRAFT.slice(0, 4), 2)));
      await me.tap(fold(page, "lessons"));
      await expectFitting();
    });
  });
}
