// The examples of docs/embedding.md, as written there.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, root, test } from "../fixtures.mjs";

const manual = readFileSync(`${root}docs/embedding.md`, "utf8");
const examples = [...manual.matchAll(/```html\n(.*?)```/gs)].map((match) => match[1]);

test("each example shows a working board, and the result in its comment", async ({
  page,
  host,
}) => {
  expect(examples).not.toEqual([]);
  for (const example of examples) {
    await host(example);
    const place = example.includes("<iframe") ? page.frameLocator("iframe") : page;
    await expect(place.locator(".panel[aria-busy=false], .bare-board"), example).toBeVisible();
    await expect(place.locator("[data-corner]")).toHaveCount(54);
    const shown = /; \/\/ (.*)/.exec(example)?.[1];
    if (shown) await expect(page.locator("output")).toHaveText(shown);
  }
});

test("the example of boardSvg gives a picture", () => {
  const [, example] = /```js\n([^`]*boardSvg[^`]*)```/.exec(manual);
  const script = ["--input-type=module", "--eval", `${example} console.log(svg)`];
  const printed = execFileSync(process.execPath, script, { cwd: root, encoding: "utf8" });
  expect(printed).toMatch(/^<svg .*Why here\?.*<\/svg>\n$/);
});
