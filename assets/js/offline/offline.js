// This module is the page's side of the service worker, worker.js. It stores the site and takes updates.
import { findNewHome, receiveExport, sendExport } from "./moved.js";

// The one file has no home, and no worker.
const HOME = import.meta.url.startsWith("http") ? new URL("..", import.meta.url).href : "";
const ACTIVATION_TIMEOUT_MS = 3000;
const CHECK_EVERY_MS = 60 * 60 * 1000;

/** These are in rising order of importance. Nothing is announced after something that matters more. */
const NEWS = ["offline", "update", "moved"];
/** @type {Set<string>} */
const news = new Set();
/** @type {((news: string) => void)[]} */
const watchers = [];
/** @type {import("./moved.js").NewHome | null} */
let newHome = null;
/** @type {WindowEventMap["beforeinstallprompt"] | null} */
let installOffer = null;

addEventListener("beforeinstallprompt", (offer) => {
  installOffer = offer;
});
// A browser that has refused persistent storage grants it to an installed app.
addEventListener("appinstalled", () => navigator.storage?.persist?.().catch(() => {}));

/** @param {string} what */
function announce(what) {
  if (NEWS.slice(NEWS.indexOf(what)).some((told) => news.has(told))) return;
  news.add(what);
  for (const watcher of watchers) watcher(what);
}

/**
 * Calls `watcher` when the site is stored, has an update or has moved. A late watcher hears what it missed.
 * @param {(news: string) => void} watcher
 */
export function watch(watcher) {
  watchers.push(watcher);
  for (const what of news) queueMicrotask(() => watcher(what));
}

/**
 * Returns the functions with which Python updates, installs and moves the site.
 * @param {() => void} reload
 */
export function updates(reload) {
  return {
    watch,
    newHome: () => newHome,
    /** @param {() => string} makeExport */
    sendExport: (makeExport) => newHome !== null && sendExport(newHome, makeExport),
    receiveExport,
    canInstall: () => Boolean(installOffer),
    install() {
      installOffer?.prompt();
      installOffer = null; // Each offer serves once.
    },
    async applyUpdate() {
      await takeWaitingUpdate(); // Another tab may have taken it already.
      reload();
    },
  };
}

/** Activates a version that is waiting, and resolves to whether there was one. If so, the page must reload. */
export async function takeWaitingUpdate() {
  const waiting = (await ownRegistration())?.waiting;
  if (!waiting) return false;
  return new Promise((resolve) => {
    waiting.addEventListener("statechange", () => resolve(waiting.state !== "redundant"));
    setTimeout(resolve, ACTIVATION_TIMEOUT_MS, false);
    waiting.postMessage("take-over");
  });
}

async function ownRegistration() {
  try {
    const registration = await navigator.serviceWorker.getRegistration(HOME);
    return registration?.scope === HOME ? registration : null; // Not that of a site further up.
  } catch {
    return null; // No secure context, or storage is blocked.
  }
}

/**
 * Stores the whole site, and looks out for new versions. Without a service worker, the game simply needs a network.
 * @param {string} entry This address has a new hash in each version, and so tells the worker which one this tab runs.
 */
export async function keepOffline(entry) {
  const registration = (await ownRegistration()) ?? (await register());
  if (!registration) return;
  /** @param {ServiceWorker | null} worker */
  const follow = (worker) => {
    if (!worker) return;
    const report = () => {
      if (worker.state === "installed" && registration.active && registration.active !== worker) announce("update");
      if (worker.state === "activated") confirmCached(worker, entry);
    };
    worker.addEventListener("statechange", report);
    report();
  };
  [registration.installing, registration.waiting, registration.active].forEach(follow);
  registration.addEventListener("updatefound", () => follow(registration.installing));
  checkForUpdates(registration);
}

async function register() {
  try {
    return await navigator.serviceWorker.register(`${HOME}sw.js`, { updateViaCache: "none" });
  } catch {
    return null;
  }
}

/**
 * Has the worker check the stored copy and fetch what is missing, since another site on the origin can empty it.
 * @param {ServiceWorker} worker
 * @param {string} entry
 */
function confirmCached(worker, entry) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: complete }) => complete && announce("offline");
  worker.postMessage({ confirm: entry }, [port2]);
}

/**
 * Looks for a new version now, and when the page comes back into view, since an installed app can stay open for weeks.
 * @param {ServiceWorkerRegistration} registration
 */
function checkForUpdates(registration) {
  let checked = registration.active ? -Infinity : Date.now();
  const check = () => {
    if (document.hidden || Date.now() - checked < CHECK_EVERY_MS) return;
    checked = Date.now();
    registration.update().catch(async () => {
      newHome ??= await findNewHome(HOME); // Or else we are offline.
      if (newHome) announce("moved");
    });
  };
  document.addEventListener("visibilitychange", check);
  check();
}
