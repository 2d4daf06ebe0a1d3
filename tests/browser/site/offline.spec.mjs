// The site without a network, on a bad one, and across releases.
import { once } from "node:events";
import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { advise, boardCode, randomBoard } from "../../../dist/index.js";
import { test as base, beginners, expect, root } from "../fixtures.mjs";

/** A host of a copy of the site, under a path, that allows ten minutes of caching. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  server: async ({}, use, info) => {
    const folder = info.outputPath("some/where");
    cpSync(join(root, "www"), folder, {
      recursive: true,
      filter: (path) => !/[\\/]www.src$/.test(path),
    });
    const setHeaders = (response) => response.setHeader("Cache-Control", "max-age=600");
    const files = sirv(info.outputPath(), { dev: true, etag: true, setHeaders });
    const read = (file) => readFileSync(join(folder, file), "utf8");
    const host = {
      stampOf: (part) => /currentScript\.(part\w{8})/.exec(read(`osadnici-${part}.js`))[1],
      /** Answers in place of the files while it is set. */
      instead: null,
      goDown: () => (host.instead = (request) => request.destroy()),
      /** Marks the script with `number`, and gives the parts that are named a new stamp. */
      release(number, ...parts) {
        for (const part of parts) {
          const stamp = host.stampOf(part);
          for (const file of readdirSync(folder).filter((name) => name.endsWith(".js"))) {
            const next = `part${stamp.slice(5)}${number}`;
            writeFileSync(join(folder, file), read(file).replaceAll(stamp, next));
          }
        }
        appendFileSync(join(folder, "osadnici.js"), `;window.release = ${number};`);
      },
      files,
    };
    const server = createServer((...exchange) => (host.instead ?? files)(...exchange));
    await once(server.listen(0, "127.0.0.1"), "listening");
    await use(
      Object.assign(host, { url: `http://localhost:${server.address().port}/some/where/` }),
    );
    server.close().closeAllConnections();
  },
});
test.use({ serviceWorkers: "allow" });

async function firstVisit(page, { url }) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Waits until the service worker has a copy of a file whose text has `mark`. */
function expectCopied(page, file, mark) {
  const hasCopy = async ([file, mark]) => {
    const [name] = await caches.keys();
    const copies = await (await caches.open(name)).matchAll(file, { ignoreSearch: true });
    return (await Promise.all(copies.map((copy) => copy.text()))).some((it) => it.includes(mark));
  };
  return expect.poll(() => page.evaluate(hasCopy, [file, mark])).toBe(true);
}

/** A slow answer loses to the copy, and shows on the load after. */
function expectReloadToShow(page, release) {
  return expect.poll(() => page.reload().then(() => page.evaluate("window.release"))).toBe(release);
}

test("it can be installed, and one visit is enough to work offline", {
  tag: "@whole-browser",
}, async ({ page, context, me, server }) => {
  await firstVisit(page, server);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  server.goDown();
  await page.goto(`${server.url}index.html`);
  await me.build(28);
  await me.expectAdvised(advise(beginners([28])).first);
  await page.goto(`${server.url}demo.html`);
  await expect(me.advised).toHaveCount(2);
});

test("a reload picks up each release, which then works offline", async ({ page, server }) => {
  await firstVisit(page, server);
  for (const release of [2, 3]) {
    server.release(release);
    await expectReloadToShow(page, release);
  }
  await expectCopied(page, "osadnici.js", "release = 3;");
  server.goDown();
  await page.reload();
  expect(await page.evaluate("window.release")).toBe(3);
});

test("the copy is used if the script stalls after its headers, breaks off or fails", async ({
  page,
  me,
  server,
}) => {
  await firstVisit(page, server);
  const begin = (response, then) =>
    response.writeHead(200, { "Content-Length": 99 }).write("(", then);
  for (const answerScript of [
    (response) => begin(response),
    (response) => begin(response, () => response.destroy()),
    (response) => response.writeHead(503).end(),
  ]) {
    server.instead = (request, response) =>
      request.url.endsWith("osadnici.js")
        ? answerScript(response)
        : server.files(request, response);
    await page.reload();
    await expect(me.advised).toHaveCount(1);
  }
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-DE" });

  test("one visit keeps the language for offline", async ({ page, server }) => {
    await firstVisit(page, server);
    await expectCopied(page, "osadnici-de.js", "Deutsch");
    server.goDown();
    await page.reload();
    await expect(page.locator(".app")).toHaveAttribute("lang", "de");
  });
});

test("the picture reader outlasts a release: offline, and in a tab that was left open", async ({
  page,
  context,
  server,
}) => {
  const readPicture = async (tab) => {
    await tab.getByRole("button", { name: "Enter my board" }).first().click();
    await tab
      .getByLabel("Choose a picture")
      .setInputFiles({ name: "a.png", mimeType: "image/png", buffer: Buffer.from("no picture") });
  };
  // Only the reader can say this, and it says so at once.
  const expectRead = (tab) => expect(tab.getByRole("alert")).toContainText("cannot open that file");
  const newTab = async () => {
    const tab = await context.newPage();
    await tab.goto(`${server.url}#board=${boardCode(beginners())}`);
    return tab;
  };
  await firstVisit(page, server);
  const [leftOpen, user] = [await newTab(), await newTab()];
  await readPicture(user);
  await expectRead(user);
  await expectCopied(page, "osadnici-picture.js", "currentScript");

  server.release(2, "picture");
  await expectReloadToShow(page, 2);
  await expectCopied(page, "osadnici-picture.js", server.stampOf("picture"));
  await readPicture(leftOpen);
  await expectRead(leftOpen);

  server.goDown();
  const offline = await newTab();
  expect(await offline.evaluate("window.release")).toBe(2);
  await readPicture(offline);
  await expectRead(offline);
});

test("storage is made persistent once the user has a board of their own", async ({ page, me }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await page.goto(`./#board=${boardCode(randomBoard({ seed: 1 }))}`);
  await expect(me.advised).toHaveCount(1);
  expect(await page.evaluate("asked")).toBe(0);
  await me.build(28, 31);
  expect(await page.evaluate("asked")).toBe(1);
});
