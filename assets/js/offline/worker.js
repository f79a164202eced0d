// This is the service worker, which the site serves as sw.js.
// Each version has a cache of its own, which is complete before that version can take over.
const worker = /** @type {ServiceWorkerGlobalScope & typeof globalThis} */ (self);
const HOME = new URL(worker.registration.scope);
const PREFIX = `fritz:${HOME.pathname}:`;
const CACHE = PREFIX + VERSION;

/** @param {string} path */
const isHashed = (path) => path.startsWith("static/");
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(worker.skipWaiting());
  if (event.data === "is-redirected") event.waitUntil(reportRedirect(event.ports[0]));
  if (event.data?.confirm) event.waitUntil(confirm(event));
});

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || url.origin !== HOME.origin || !url.pathname.startsWith(HOME.pathname)) return;
  if (url.searchParams.has("moved")) return; // moved.js wants the server's own answer.
  const path = url.pathname.slice(HOME.pathname.length).replace(/(^|\/)$/, "$1index.html");
  if (Object.hasOwn(FILES, path) || isHashed(path)) event.respondWith(answer(path, event.request));
  else if (Object.hasOwn(FILES, `${path}/index.html`)) event.respondWith(Response.redirect(`${HOME}${path}/`));
  // 404.html does the same for a link whose # was turned into %23, but it needs the network.
  else if (path.includes("%23")) event.respondWith(Response.redirect(url.href.replace("%23", "#")));
});

/**
 * @param {string} path
 * @param {Request} request
 */
async function answer(path, request) {
  return (await findCached(path).catch(() => null)) ?? fetch(request);
}

/**
 * Finds a stored file. A hashed name means the same file in every version, so an old tab still gets its own files.
 * @param {string} path
 */
async function findCached(path) {
  /** @param {string} cacheName */
  const match = (cacheName) => caches.match(HOME + path, { cacheName, ignoreVary: true });
  let response = await match(CACHE);
  if (response || !isHashed(path)) return response;
  for (const name of await ownCaches()) response ??= await match(name);
  return response;
}

/** Stores each file that the cache lacks. What arrived before a download was cut off stays for the next try. */
async function fill() {
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.keys(FILES).filter((path) => !present.has(HOME + path));
  /** @param {string} path */
  const store = async (path) => cache.put(HOME + path, (await findCached(path)) ?? (await download(path)));
  await Promise.all(missing.map(store));
}

/**
 * Fetches a file. Its checksum turns away another version, from a stale cache or from a deploy that is under way.
 * @param {string} path
 */
async function download(path) {
  /** @param {RequestCache} cache */
  const get = (cache) => fetch(HOME + path, { cache, integrity: FILES[path] });
  const response = await (isHashed(path) ? get("force-cache").catch(() => get("reload")) : get("reload"));
  // Some hosts redirect index.html to its folder, and a redirected response cannot answer a navigation.
  return response.redirected ? new Response(response.body, response) : response;
}

/** @param {MessagePort} port */
async function reportRedirect(port) {
  const response = await fetch(`${HOME}sw.js`, { cache: "no-store", redirect: "manual" }).catch(() => null);
  port.postMessage(response?.type === "opaqueredirect");
}

/** @param {ExtendableMessageEvent} event */
async function confirm({ data, source, ports: [port] }) {
  const complete = await fill().then(
    () => true,
    () => false,
  );
  if (complete && Object.hasOwn(FILES, data.confirm.slice(HOME.href.length)))
    await dropOtherVersions(/** @type {Client} */ (source));
  port.postMessage(complete);
}

/**
 * Deletes the other versions' caches, if this is the only open tab and no newer version is on its way.
 * @param {Client} currentTab
 */
async function dropOtherVersions(currentTab) {
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  const tabs = await worker.clients.matchAll();
  if (tabs.some(({ id }) => id !== currentTab.id) || worker.registration.installing || worker.registration.waiting)
    return;
  await Promise.all(others.map((name) => caches.delete(name)));
}
