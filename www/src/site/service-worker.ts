// Keeps a copy of the site for when there is no network. The network is asked first, so a new
// release shows on the next load, and this file need not change with it.

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
const CACHE = `osadnici ${scope}`;
/** What the page has just fetched on a first visit, and so is in the browser's cache. */
const NEEDED = ["", "osadnici.js", "site.css", "icon.svg", "manifest.webmanifest"];
const OTHER_PAGES = ["demo.html", "embed.html"];
/** Copied when first asked for: languages, the picture reader and the large icon. */
const OPTIONAL = /^(osadnici-[\w-]+\.js|icon\.png)$/;
/** How long a weak signal may keep the players waiting before the copy is used. */
const PATIENCE_MS = 2500;

self.addEventListener("install", (event) => {
  const requests = [
    ...NEEDED.map((file) => new Request(scope + file, { cache: "force-cache" })),
    ...OTHER_PAGES.map((file) => new Request(scope + file, { cache: "no-cache" })),
  ];
  event.waitUntil(Promise.allSettled(requests.map(copy)));
  self.skipWaiting();
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// The page names the optional files that it fetched before this worker was there to see them.
self.addEventListener("message", (event) => {
  const requests = (event.data as string[]).map(
    (url) => new Request(url, { cache: "force-cache" }),
  );
  event.waitUntil(Promise.allSettled(requests.filter(isOurs).map(copy)));
});

self.addEventListener("fetch", (event) => {
  if (isOurs(event.request)) event.respondWith(answer(event));
});

function addressOf({ url }: Request): string {
  return url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
}

function isOurs(request: Request): boolean {
  const address = addressOf(request);
  const file = address.slice(scope.length);
  const known = [...NEEDED, ...OTHER_PAGES].includes(file) || OPTIONAL.test(file);
  return request.method === "GET" && address.startsWith(scope) && known;
}

async function answer(event: FetchEvent): Promise<Response> {
  const { request } = event;
  const fetched = fetch(request, { cache: "no-cache" }).then(unkept);
  event.waitUntil(fetched.then((response) => store(request, response.clone())).catch(() => {}));
  const kept = await caches.match(addressOf(request), { cacheName: CACHE }).catch(() => undefined);
  if (!kept) return fetched;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  const sound = fetched.then((response) => (response.status < 400 ? response : kept));
  return Promise.race([sound.catch(() => kept), late]);
}

/** Without the host's `max-age`, for which a tab would reuse the file and never ask this worker. */
function unkept(response: Response): Response {
  if (!response.ok) return response;
  const headers = new Headers(response.headers);
  headers.set("Cache-Control", "no-cache");
  return new Response(response.body, { status: response.status, headers });
}

async function copy(request: Request): Promise<void> {
  await store(request, unkept(await fetch(request)));
}

async function store(request: Request, response: Response): Promise<void> {
  if (response.ok) await (await caches.open(CACHE)).put(addressOf(request), response);
}

export type {};
