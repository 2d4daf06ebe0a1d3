// Accessibility scans with axe-core.
import { createRequire } from "node:module";
import { expect } from "./fixtures.mjs";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/**
 * Scans the page once it is at rest: by every rule in the light theme, and for contrast alone in the
 * dark one, where nothing else differs. A scan is slow, so give `within`, a selector inside the
 * element, when the rest of the page has been scanned already.
 */
export async function expectAccessible(page, within) {
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  if (await page.evaluate(() => !window.axe)) await page.addScriptTag({ path: AXE });
  const context = within ? { fromShadowDom: ["osadnici-board", within] } : "html";
  const scan = async (colorScheme, options) => {
    await page.emulateMedia({ colorScheme });
    const faults = await page.evaluate(
      async ([context, options]) => {
        const { violations } = await axe.run(context, { ...options, resultTypes: ["violations"] });
        return violations.flatMap(({ id, nodes }) =>
          nodes.map((node) => `${id}: ${node.failureSummary} ${node.html}`),
        );
      },
      [context, options],
    );
    expect(faults, `axe, in the ${colorScheme} theme`).toEqual([]);
  };
  await scan("dark", { runOnly: ["color-contrast", "link-in-text-block"] });
  await scan("light", {});
}
