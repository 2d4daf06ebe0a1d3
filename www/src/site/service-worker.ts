// Keeps a copy of the site for when there is no network. The network is asked first, so a new
// release shows on the next load, and this file need not change with it.

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
const CACHE = `osadnici ${scope}`;
/** What the page needs, copied on the first visit. The others are copied when first opened. */
const NEEDED = ["", "osadnici.js", "site.css", "icon.svg", "manifest.webmanifest"];
const OTHERS = ["demo.html", "embed.html", "icon.png"];
/** How long a weak signal may keep the players waiting before the copy is used. */
const PATIENCE_MS = 2500;

self.addEventListener("install", (event) => {
  // The page has only just fetched these, so take them from the browser's cache.
  const requests = NEEDED.map((file) => new Request(scope + file, { cache: "force-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
  self.skipWaiting();
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const ours = [...NEEDED, ...OTHERS].some((file) => scope + file === address);
  if (ours && event.request.method === "GET") event.respondWith(answer(event, address));
});

async function answer(event: FetchEvent, address: string): Promise<Response> {
  const fetched = fetch(event.request, { cache: "no-cache" });
  event.waitUntil(fetched.then((response) => store(address, response.clone())).catch(() => {}));
  const copy = await caches.match(address, { cacheName: CACHE }).catch(() => undefined);
  if (!copy) return fetched;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  const sound = fetched.then((response) => (response.status < 400 ? response : copy));
  return Promise.race([sound.catch(() => copy), late]);
}

async function store(address: string, response: Response): Promise<void> {
  if (response.ok) await (await caches.open(CACHE)).put(address, response);
}

export type {};
