// The packed tarball in Chromium: as it is, and through a bundler.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { build } from "vite";
import { serve } from "../../../scripts/serve.mjs";
import { ASK, IMPORT } from "../support.mjs";
import { browser, projectWithTarball } from "./project.mjs";

const project = projectWithTarball();
const site = await serve(project.folder);
after(() => site.close());

const DIRECT = IMPORT.replace("osadnici", "/node_modules/osadnici/dist/index.js");
const SHOW = "document.body.dataset.first = first;";
const FROM_WORKER = `new Worker(new URL("./worker.js", import.meta.url), { type: "module" })
  .onmessage = ({ data: first }) => { ${SHOW} };`;
const html = (script, body = "") =>
  `<!doctype html><body>${body}<script type="module">${script}</script>`;

/** The value of an attribute on the page at `path`, once it is there. */
async function shown(path, selector = "body", attribute = "data-first") {
  const page = await browser.newPage();
  const failure = page.waitForEvent("pageerror", { timeout: 0 }).then(assert.ifError);
  await page.goto(site.url + path);
  const value = page.locator(`${selector}[${attribute}]`).getAttribute(attribute);
  return Promise.race([value, failure]).finally(() => page.close());
}

async function bundled(name, files) {
  project.write(
    Object.fromEntries(Object.entries(files).map(([file, text]) => [`${name}/${file}`, text])),
  );
  await build({ root: join(project.folder, name), base: "./", logLevel: "error" });
  return `${name}/dist/index.html`;
}

test("a plain module script", async () => {
  project.write({ "plain.html": html(DIRECT + ASK + SHOW) });
  assert.equal(await shown("plain.html"), "31");
});

test("a module worker", async () => {
  project.write({
    "worker.html": html(FROM_WORKER),
    "worker.js": `${DIRECT + ASK} postMessage(first);`,
  });
  assert.equal(await shown("worker.html"), "31");
});

test("a Vite build, with a worker", async () => {
  const files = {
    "index.html": html('import "./main.js"'),
    "main.js": FROM_WORKER,
    "worker.js": `${IMPORT + ASK} postMessage(first);`,
  };
  assert.equal(await shown(await bundled("threaded", files)), "31");
});

test("a Vite build of the element beside advise, which share one core", async () => {
  const script = `import "osadnici/element"; ${IMPORT + ASK + SHOW}`;
  const path = await bundled("app", {
    "index.html": html(script, '<osadnici-board criterion="1"></osadnici-board>'),
  });
  assert.equal(await shown(path), "31");
  assert.equal(await shown(path, "[data-advised]", "data-corner"), "28");
  const assets = join(project.folder, "app/dist/assets");
  // The picture reader has an engine of its own, in a file that is fetched only for a picture.
  const names = readdirSync(assets).filter((name) => !name.startsWith("element-picture"));
  const bundle = names.map((name) => readFileSync(join(assets, name), "utf8"));
  assert.equal(
    bundle
      .join("")
      .split(/[^\w+/]+/)
      .filter((word) => word.length > 50_000).length,
    1,
  );
});
