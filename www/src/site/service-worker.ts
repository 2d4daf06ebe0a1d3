// Keeps a copy of the site for when there is no network. The network is asked first, so a new
// release shows on the next load, and this file need not change with it.

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
const CACHE = `osadnici ${scope}`;
const SCRIPT = "osadnici.js";
/** What every page needs before it can show a board. */
const ASSETS = [SCRIPT, "site.css"];
const PAGES = ["", "demo.html", "embed.html"];
/** What the page has just fetched on a first visit, and so is in the browser's cache. */
const FIRST_LOAD = ["", ...ASSETS, "icon.svg", "manifest.webmanifest"];
/**
 * A language or the picture reader, as the script names it: the file, and the stamp that its text
 * must have. See ../parts.ts. A part is copied when it is first used.
 */
const PART = /(osadnici-[\w-]+\.js)\?(part[0-9a-f]{8})/;
/** Besides the present version of a part, the one before it stays, for tabs that were left open. */
const VERSIONS_KEPT = 2;
/** How long a weak signal may keep the players waiting before the copy is used. */
const PATIENCE_MS = 2500;

/** Fetches of the assets that began with a page's own, until that page asks for them. */
const begun = new Map<string, { answer: Promise<Response>; time: number }>();

self.addEventListener("install", (event) => {
  const files = new Set([...FIRST_LOAD, ...PAGES]);
  const copies = [...files].map((file) =>
    refresh(file, FIRST_LOAD.includes(file) ? "force-cache" : "no-cache"),
  );
  event.waitUntil(Promise.allSettled(copies));
  self.skipWaiting();
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// The page names the parts that it fetched before this worker was there to see them.
self.addEventListener("message", (event) => {
  const files = (event.data as string[]).flatMap((url) => fileAt(url) ?? []);
  event.waitUntil(Promise.allSettled(files.map((file) => refresh(file, "force-cache"))));
});

self.addEventListener("fetch", (event) => {
  const file = event.request.method === "GET" ? fileAt(event.request.url) : null;
  if (file === null) return;
  const early = begun.get(file);
  begun.delete(file);
  // Asking for the assets along with the page saves a round trip, and on a dead line a second wait.
  for (const asset of PAGES.includes(file) ? ASSETS : []) {
    begun.set(asset, { answer: answer(event, asset, scope + asset), time: Date.now() });
  }
  const isRecent = early && Date.now() - early.time < 2 * PATIENCE_MS;
  event.respondWith(isRecent ? early.answer : answer(event, file, event.request));
});

/** The name under which we copy what is at this address, or null if it is none of our files. */
function fileAt(url: string): string | null {
  if (!url.startsWith(scope)) return null;
  const path = url.slice(scope.length);
  if (PART.exec(path)?.[0] === path) return path;
  const file = path.replace(/[?#].*/, "").replace(/^index\.html$/, "");
  return [...FIRST_LOAD, ...PAGES, "icon.png"].includes(file) ? file : null;
}

/** The network's file if all of it comes in time and it differs from the copy, else the copy. */
async function answer(event: FetchEvent, file: string, request: RequestInfo): Promise<Response> {
  const fetched = fetch(request, { cache: "no-cache" });
  const copy = await copyOf(file);
  const change = fetched.then((response) => changeIn(file, response.clone()));
  event.waitUntil(change.then((fresh) => store(file, fresh)).catch(() => {}));
  if (!copy) return uncached(await fetched);
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  const whole = Promise.all([fetched, change]).then(([response, fresh]) =>
    fresh || response.type === "opaqueredirect" ? uncached(response) : copy,
  );
  return Promise.race([whole.catch(() => copy), late]);
}

async function refresh(file: string, cache: RequestCache): Promise<void> {
  await store(file, await changeIn(file, await fetch(scope + file, { cache })));
}

function copyOf(file: string): Promise<Response | undefined> {
  return caches.match(scope + file, { cacheName: CACHE }).catch(() => undefined);
}

/**
 * Reads a response to its end, and gives it unless it is faulty or the same as the copy. A copy that
 * is left alone starts sooner, since the browser keeps a script's compiled code with it.
 */
async function changeIn(file: string, response: Response): Promise<Response | null> {
  if (!response.ok) return null;
  const text = await response.clone().text();
  const isSound = text.includes(PART.exec(file)?.[2] ?? "");
  return isSound && text !== (await (await copyOf(file))?.text()) ? uncached(response) : null;
}

/** Without the host's `max-age`, for which a tab would reuse the file and never ask this worker. */
function uncached(response: Response): Response {
  if (!response.ok) return response;
  const headers = new Headers(response.headers);
  headers.set("Cache-Control", "no-cache");
  return new Response(response.body, { status: response.status, headers });
}

async function store(file: string, fresh: Response | null): Promise<void> {
  const cache = await caches.open(CACHE);
  if (fresh) await cache.put(scope + file, fresh);
  if (file === SCRIPT) await renewParts(cache);
}

/** After a release, fetches the script's own version of each part that we have had a copy of. */
async function renewParts(cache: Cache): Promise<void> {
  const script = (await (await copyOf(SCRIPT))?.text()) ?? "";
  for (const [part] of script.matchAll(new RegExp(PART, "g"))) {
    const versions = () => cache.keys(scope + part, { ignoreSearch: true });
    if ((await versions()).length === 0 || (await copyOf(part))) continue;
    await refresh(part, "no-cache");
    for (const old of (await versions()).slice(0, -VERSIONS_KEPT)) await cache.delete(old);
  }
}

export type {};
