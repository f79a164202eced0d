// The service worker. The build puts VERSION, and FILES with the checksum of each path, above this and names it sw.js.
// Each version has a cache of its own, which is complete before that version can take over.
const HOME = new URL(self.registration.scope);
const PREFIX = `fritz:${HOME.pathname}:`;
const CACHE = PREFIX + VERSION;

const isHashed = (path) => path.startsWith("static/");
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(self.skipWaiting());
  if (event.data === "is-redirected") event.waitUntil(reportRedirect(event.ports[0]));
  if (event.data?.confirm) event.waitUntil(confirm(event));
});

self.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || url.origin !== HOME.origin || !url.pathname.startsWith(HOME.pathname)) return;
  if (url.searchParams.has("moved")) return; // moved.js wants the server's own answer.
  const path = url.pathname.slice(HOME.pathname.length).replace(/(^|\/)$/, "$1index.html");
  if (Object.hasOwn(FILES, path) || isHashed(path)) event.respondWith(answer(path, event.request));
  else if (Object.hasOwn(FILES, `${path}/index.html`)) event.respondWith(Response.redirect(`${HOME}${path}/`));
});

async function answer(path, request) {
  return (await findCached(path).catch(() => null)) ?? fetch(request);
}

// A hashed name means the same file in every version. That is how an old tab still gets its own late files.
async function findCached(path) {
  const match = (cacheName) => caches.match(HOME + path, { cacheName, ignoreVary: true });
  let response = await match(CACHE);
  if (response || !isHashed(path)) return response;
  for (const name of await ownCaches()) response ??= await match(name);
  return response;
}

// What arrived before a download was cut off stays, so the next try carries on from there.
async function fill() {
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.keys(FILES).filter((path) => !present.has(HOME + path));
  const store = async (path) => cache.put(HOME + path, (await findCached(path)) ?? (await download(path)));
  await Promise.all(missing.map(store));
}

// The checksum turns away a file of another version, from a stale cache or a deployment that is under way.
async function download(path) {
  const get = (cache) => fetch(HOME + path, { cache, integrity: FILES[path] });
  const response = await (isHashed(path) ? get("force-cache").catch(() => get("reload")) : get("reload"));
  // Some hosts redirect index.html to its folder, and a redirected response cannot answer a navigation.
  return response.redirected ? new Response(response.body, response) : response;
}

async function reportRedirect(port) {
  const response = await fetch(`${HOME}sw.js`, { cache: "no-store", redirect: "manual" }).catch(() => null);
  port.postMessage(response?.type === "opaqueredirect");
}

async function confirm({ data, source, ports: [port] }) {
  const complete = await fill().then(() => true, () => false);
  if (complete && Object.hasOwn(FILES, data.confirm.slice(HOME.href.length))) await dropOtherVersions(source);
  port.postMessage(complete);
}

// Only when the one open tab runs this version, and no newer one is on its way.
async function dropOtherVersions(currentTab) {
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  const tabs = await self.clients.matchAll();
  if (tabs.some(({ id }) => id !== currentTab.id) || self.registration.installing || self.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}
