// How long users wait at the start: from opening the page to the star, and for a first call in Node.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";

/** A middling phone on a weak signal. */
const BYTES_PER_MS = 4_000_000 / 8 / 1000;
const LATENCY_MS = 150;
const CPU_SLOWDOWN = 4;

const PACKET_BYTES = 16_000;
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/**
 * Serves a folder as a static host does, with gzip and ETags, over one slow line. Chromium's own
 * throttling of the network would leave out the requests of the service worker.
 */
async function serveSlowly(folder) {
  const gzipped = new Map();
  let lineFreeAt = 0;
  const server = createServer(async (request, response) => {
    const arrived = delay(LATENCY_MS);
    const file = join(folder, request.url.replace(/\?.*/, "").replace(/\/$/, "/index.html"));
    if (!existsSync(file)) return response.writeHead(404).end();
    if (!gzipped.has(file)) gzipped.set(file, gzipSync(readFileSync(file)));
    const body = gzipped.get(file);
    const etag = `"${createHash("sha1").update(body).digest("hex")}"`;
    await arrived;
    const isUnchanged = request.headers["if-none-match"] === etag;
    response.writeHead(isUnchanged ? 304 : 200, {
      "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
      "Content-Encoding": "gzip",
      "Cache-Control": "max-age=600",
      ETag: etag,
    });
    lineFreeAt = Math.max(lineFreeAt, performance.now());
    for (let sent = 0; !isUnchanged && sent < body.length; sent += PACKET_BYTES) {
      const packet = body.subarray(sent, sent + PACKET_BYTES);
      lineFreeAt += packet.length / BYTES_PER_MS;
      await delay(lineFreeAt - performance.now());
      response.write(packet);
    }
    response.end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => server.close().closeAllConnections();
  return { url: `http://localhost:${server.address().port}/`, close };
}

/** Runs in the page before its own scripts, and notes the first frame that has the star. */
function watchForStar() {
  window.starShown = new Promise((resolve) => {
    const look = () =>
      document.querySelector("osadnici-board")?.shadowRoot?.querySelector("[data-advised]")
        ? resolve(performance.now())
        : requestAnimationFrame(look);
    look();
  });
}

/** Milliseconds to the star in a new tab. The tab stays until the site is kept for offline. */
async function visit(context, url) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(watchForStar);
  await page.goto(url, { waitUntil: "commit" });
  const time = await page.evaluate(() => window.starShown);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.close();
  return time;
}

/** Milliseconds of CPU for the first call of a new process, which starts the core. */
function firstCall(checkout) {
  const script = `
    const { beginnersBoard } = await import("${pathToFileURL(join(checkout, "dist/index.js"))}");
    const start = process.cpuUsage();
    beginnersBoard();
    const { user, system } = process.cpuUsage(start);
    console.log((user + system) / 1000);`;
  return Number(execFileSync(process.execPath, ["--input-type=module", "--eval", script]));
}

/**
 * For each built checkout, the medians of `rounds` rounds in milliseconds, as
 * `{ firstVisit, laterVisit, firstCall }`. The checkouts take turns, so that they share any noise.
 */
export async function startTimes(checkouts, rounds) {
  const sites = await Promise.all(checkouts.map((folder) => serveSlowly(join(folder, "www"))));
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
  const samples = checkouts.map(() => ({ firstVisit: [], laterVisit: [], firstCall: [] }));
  try {
    for (let round = 0; round < rounds; round++) {
      for (const [index, { url }] of sites.entries()) {
        const viewport = { width: 360, height: 640 };
        const context = await browser.newContext({ viewport, isMobile: true, locale: "en-GB" });
        samples[index].firstVisit.push(await visit(context, url));
        samples[index].laterVisit.push(await visit(context, url));
        await context.close();
        samples[index].firstCall.push(firstCall(checkouts[index]));
      }
    }
  } finally {
    await browser.close();
    for (const site of sites) site.close();
  }
  const median = (times) => times.sort((a, b) => a - b)[Math.floor(times.length / 2)];
  return samples.map((times) =>
    Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)])),
  );
}
