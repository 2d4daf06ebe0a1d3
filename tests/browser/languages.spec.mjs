// Every language works on a small phone. That each has every phrase is checked by its types.
import { readdirSync } from "node:fs";
import { beginners, expect, link, root, test } from "./fixtures.mjs";

const tags = readdirSync(`${root}www/src/text/languages`).flatMap(
  (file) => /^([\w-]+)\.ts$/.exec(file)?.[1] ?? [],
);

for (const tag of tags) {
  test.describe(tag, () => {
    test.use({ locale: tag, viewport: { width: 320, height: 640 } });

    test("a browser in this language gets it, and the advice fits", async ({ page, me }) => {
      await page.goto(link(beginners([28]), "player=B&"));
      await expect(me.advised).toHaveCount(1);
      for (const part of ["html", ".app"])
        await expect(page.locator(part)).toHaveAttribute("lang", tag);
      await expect(page.locator(".app")).not.toContainText(/undefined|NaN|\[object/);
      const overflowing = await page
        .locator(".app, .bar, .step, .strip, .panel")
        .evaluateAll((parts) =>
          parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.className),
        );
      expect(overflowing).toEqual([]);
    });
  });
}
