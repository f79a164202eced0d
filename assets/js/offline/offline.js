// The page's side of the service worker (worker.js): keeping the game for offline play, and taking updates.
import { fetchLuggage, findNewHome, sendLuggage } from "./moved.js";

// The one file has no home, and no worker.
const HOME = import.meta.url.startsWith("http") ? new URL("..", import.meta.url).href : "";
const ACTIVATION_PATIENCE_MS = 3000;
const CHECK_EVERY_MS = 60 * 60 * 1000;

/** The least important first. Nothing is told after what matters more. */
const NEWS = ["offline", "update", "moved"];
const news = new Set();
const watchers = [];
let newHome = null;
let installOffer = null;

addEventListener("beforeinstallprompt", (offer) => (installOffer = offer));
// A browser that has refused persistent storage grants it to an installed app.
addEventListener("appinstalled", () => navigator.storage?.persist?.().catch(() => {}));

function announce(what) {
  if (NEWS.slice(NEWS.indexOf(what)).some((told) => news.has(told))) return;
  news.add(what);
  for (const watcher of watchers) watcher(what);
}

/** The shell's part in updating, installing and moving. A late watcher hears what it missed. */
export function updates(reload) {
  return {
    watch(watcher) {
      watchers.push(watcher);
      for (const what of news) queueMicrotask(() => watcher(what));
    },
    newHome: () => newHome,
    sendLuggage: (pack) => sendLuggage(newHome, pack),
    fetchLuggage,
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

/** For a page with no start screen to offer an update on: it takes one at once, unless the reader has begun. */
export async function followUpdates() {
  let hasBegun = false;
  for (const type of ["pointerdown", "click", "keydown", "wheel"]) addEventListener(type, () => (hasBegun = true), true);
  const take = async () => !hasBegun && (await takeWaitingUpdate()) && !hasBegun && location.reload();
  watchers.push((what) => what === "update" && take());
  keepOffline(import.meta.resolve("../runtime/runtime.js"));
}

/** Put a version that is waiting in charge. Resolves to whether there was one, so that the page must reload. */
export async function takeWaitingUpdate() {
  const waiting = (await ownRegistration())?.waiting;
  if (!waiting) return false;
  return new Promise((resolve) => {
    waiting.addEventListener("statechange", () => resolve(waiting.state !== "redundant"));
    setTimeout(resolve, ACTIVATION_PATIENCE_MS, false);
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
 * Cache the whole site, and look out for new versions. Without a service worker, the game simply needs a network.
 * `entry` is the address of a module whose hashed name is new in each version.
 * It tells the worker which version this tab runs.
 */
export async function keepOffline(entry) {
  const registration = (await ownRegistration()) ?? (await register());
  if (!registration) return;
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

// Another site on the origin can empty our cache, so the worker is asked each time, and mends what is missing.
function confirmCached(worker, entry) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: complete }) => complete && announce("offline");
  worker.postMessage({ confirm: entry }, [port2]);
}

// An installed app can stay open for weeks, and so looks for a new version when it comes back into view.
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
