// Keeps one release of the site whole, for use offline. build.js fills in these two.
const RELEASE = "";
const FILES = [];

const { scope } = self.registration;
// Caches belong to the host, which may have other sites, and other copies of this one.
const OURS = `sandtable ${scope} `;
const CACHE = OURS + RELEASE;

async function download(cache, name) {
  // The query gets past any proxy that still has the last release.
  const response = await fetch(`${name}?${RELEASE}`, { cache: "reload" });
  if (!response.ok) throw new Error(`${name} could not be fetched: ${response.status}`);
  // A host may redirect index.html to its folder, and a browser will not open a page from a redirected answer.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  await cache.put(name, new Response(await response.blob(), { headers }));
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((name) => download(cache, name)));
  // The page is one file, so a tab that is open needs nothing more of the old release.
  await self.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const name = url.slice(scope.length).split(/[?#]/)[0] || "index.html";
  if (method !== "GET" || !url.startsWith(scope) || !FILES.includes(name)) return;
  event.respondWith(caches.match(name, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
});
