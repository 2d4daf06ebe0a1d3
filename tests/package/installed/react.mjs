// The manual's React example, checked and built from the packed tarball, and tried in Chromium.
import { readFileSync, realpathSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { expect } from "@playwright/test";
import { build } from "vite";
import { serve } from "../../../scripts/serve.mjs";
import { browser, projectWithTarball } from "./project.mjs";

const project = projectWithTarball();
for (const name of ["react", "react-dom", "@types"]) {
  const installed = realpathSync(join("node_modules", name));
  symlinkSync(installed, join(project.folder, "node_modules", name), "junction");
}

const compilerOptions = { strict: true, noEmit: true, jsx: "react-jsx", module: "preserve" };
project.write({
  "tsconfig.json": JSON.stringify({
    compilerOptions: { ...compilerOptions, lib: ["es2022", "dom"], types: [], skipLibCheck: false },
  }),
  "index.html": '<!doctype html><main></main><script type="module" src="main.tsx"></script>',
  "draft.tsx": /```tsx\n(.*?)```/s.exec(readFileSync("docs/embedding.md", "utf8"))[1],
  "main.tsx": `
    import { beginnersBoard } from "osadnici";
    import type { OsadniciBoard } from "osadnici/element";
    import { boardSvg } from "osadnici/svg";
    import { createRef, StrictMode } from "react";
    import { createRoot } from "react-dom/client";
    import { Draft } from "./draft";

    const board = { ...beginnersBoard(), villages: [28], roads: [33] };
    createRoot(document.querySelector("main")!).render(
      <StrictMode>
        <section><Draft /></section>
        <osadnici-board ref={createRef<OsadniciBoard>()} id="own" className="wide" lang="cs"
          mode="diagram" board={board} players={3} marks={{ 45: "Here" }} arrows={[[28, 45]]} />
        <img alt="" src={"data:image/svg+xml," + encodeURIComponent(boardSvg(board))} />
      </StrictMode>,
    );`,
  "wrong.tsx": `
    // @ts-expect-error
    export const mode = <osadnici-board mode="quiz" />;
    // @ts-expect-error
    export const misspelt = <osadnici-board captoin="Why?" />;
    // @ts-expect-error
    export const event = <osadnici-board onosadnici-change={({ detail }) => detail.corner} />;`,
});

test("strict tsc takes the tag in TSX, and refuses wrong props", () => {
  project.run(resolve("node_modules/.bin/tsc"), []);
});

test("a React host holds the position, and Undo still works", async (t) => {
  await build({ root: project.folder, base: "./", logLevel: "error" });
  const site = await serve(join(project.folder, "dist"));
  t.after(() => site.close());
  const page = await browser.newPage({ locale: "en-GB" });
  await page.goto(site.url);

  const patient = expect.configure({ timeout: 20_000 });
  const draft = page.locator("section osadnici-board");
  for (const corner of [28, 31]) await draft.locator(`[data-corner="${corner}"]`).click();
  await patient(draft).toHaveAttribute("board", /\.v28-31\./);
  await draft.getByRole("button", { name: "Undo" }).click();
  await patient(draft).toHaveAttribute("board", /\.v28\./);
  await patient(draft.locator(".picture .village")).toHaveCount(1);

  await patient(page.locator("#own .mark")).toHaveText("Here");
  await patient(page.locator("#own :is(.arrow, .laid-road)")).toHaveCount(2);
  await patient(page.locator("main > img")).toHaveJSProperty("naturalWidth", 650);
});
