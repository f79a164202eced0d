// This script is inside index.html and runs before the first paint, so it works even when no other file arrives.
// It makes `fritzShell`, and looks after the start screen until Python takes over.

import { _ } from "../runtime/messages.js";
import { whyScriptFails } from "../runtime/script-failure.js";
import { tooOld } from "../runtime/too-old.js";
import { keepScreens, keptScreen } from "./kept-screen.js";
import { byId, pageLanguage, showLanguage, showLoadingMessages, translatedStartScreen } from "./page-language.js";

const SNAPSHOT_TIMEOUT_MS = 8000;

const edition = byId("early-script").dataset.options ?? "";
/** @type {PageOptions} */
const { singleFile, baseUrl, largeFiles, snapshotWorker, build, siteName, relay, suggestedRelay, language } =
  JSON.parse(edition);
const home = new URL(".", location.href);
const prefix = singleFile ? "fritz:file:" : `fritz:${home.pathname}:`;
const isLoopback = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/.test(home.hostname);
const isPublic = home.protocol.startsWith("http") && !isLoopback;
const ownAddress = singleFile ? home.origin + location.pathname : home.href;
const root = document.documentElement;
/** @param {string} name */
const part = (name) => byId(`boot-${name}`);
const untilReady = new AbortController();
/** @type {(type: string, listener: EventListener) => void} */
const listen = (type, listener) =>
  document.addEventListener(type, listener, { signal: untilReady.signal, capture: true });

/** @type {Shell} */
const shell = {
  prefix,
  singleFile,
  publicUrl: baseUrl || (isPublic ? ownAddress : ""),
  build,
  edition,
  siteName,
  relay,
  suggestedRelay,
  earlyTaps: [],
  earlyFields: {},
  showsKeptScreen: false,
  languageNames: Object.entries(LANGUAGES).map(([code, { name }]) => [code, name]),
  languageFor: (setting) => pageLanguage(setting, language),
  showLanguage,
  showFirstScreen,
  keepScreens: (describe) => keepScreens(shell, describe),
  launch,
};
globalThis.fritzShell = shell;

/**
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 */
function stored(storage, key) {
  try {
    return window[storage].getItem(prefix + key);
  } catch {
    return null; // Storage is blocked. Python says so.
  }
}

/** @returns {Record<string, string | undefined>} */
function storedSettings() {
  try {
    return { ...JSON.parse(stored("localStorage", "settings") ?? "{}") };
  } catch {
    return {};
  }
}

/** @param {string} action */
const controlOf = (action) => document.querySelector(`#app [data-do="${CSS.escape(action)}"]`);
/** @param {string} action */
const isSwitch = (action) => Boolean(controlOf(action)?.hasAttribute("aria-pressed"));

/**
 * Notes a tap that Python is to carry out once it has started. Switches, such as dice, are all kept, and go first. Of
 * the other controls only the last counts, so that an impatient second tap on Roll does not roll twice.
 * @param {string} action
 */
function rememberTap(action) {
  const others = shell.earlyTaps.filter((tap) => tap !== action);
  const taps = isSwitch(action) && shell.earlyTaps.includes(action) ? others : [...others, action];
  shell.earlyTaps = [...taps.filter(isSwitch), ...taps.filter((tap) => !isSwitch(tap)).slice(-1)];
  showTaps(shell.earlyTaps);
  part("waiting").textContent = _("One moment. The game is still loading.");
}

/** @param {string[]} actions */
function showTaps(actions) {
  for (const control of document.querySelectorAll("[data-waiting]")) control.removeAttribute("data-waiting");
  for (const action of actions) controlOf(action)?.setAttribute("data-waiting", "");
}

/** @param {number} share */
function showProgress(share) {
  const percent = String(Math.floor(share * 100));
  if (part("bar").getAttribute("aria-valuenow") === percent) return;
  part("bar").setAttribute("aria-valuenow", percent);
  part("bar").style.setProperty("--share", String(share));
}

/** @param {string} cause */
function showFailure(cause) {
  if (untilReady.signal.aborted || !part("failure").hidden) return;
  root.classList.add("failed");
  part("cause").textContent = cause;
  part("failure").hidden = false;
}

/** @param {Record<string, string | undefined>} values */
function fillStartForm(values) {
  const start = document.forms.namedItem("start");
  if (!start) return;
  for (const field of start.querySelectorAll("input")) field.checked ||= field.value === values[field.name];
  start.dataset.opponent = start.opponent.value;
  const chosen = [start.game.value, start.opponent.value, values.level, start.dataset.level];
  for (const place of start.querySelectorAll("[data-words]")) {
    const words = JSON.parse(place.getAttribute("data-words") ?? "{}");
    place.textContent = chosen.map((value) => words[value]).find((text) => typeof text === "string") ?? "";
  }
}

/** Reloads the page, and keeps what the player chose and tapped while waiting. */
function reload() {
  const fritzStart = untilReady.signal.aborted ? null : { fields: shell.earlyFields, taps: shell.earlyTaps };
  history.replaceState({ ...history.state, fritzStart }, "");
  location.reload();
}

/** Shows the saved screen or the start screen. The page calls it once the body is parsed, before the first paint. */
function showFirstScreen() {
  const app = byId("app");
  const markup = whatIsMissing() ? "" : keptScreen(shell, address);
  showLoadingMessages();
  if (markup || translatedStartScreen()) app.innerHTML = markup || translatedStartScreen();
  if (markup) {
    shell.showsKeptScreen = true;
    app.setAttribute("aria-busy", "true");
    if (address) part("waiting").textContent = _("Getting your game ready…");
    root.classList.toggle("kept", Boolean(address));
  }
  root.classList.toggle("resuming", Boolean(address) && !markup);
  root.classList.remove("parsing");
  restoreChoices();
}

function restoreChoices() {
  const { fritzStart: kept, ...state } = history.state ?? {};
  if (kept) history.replaceState(state, "");
  Object.assign(shell.earlyFields, kept?.fields);
  fillStartForm({ ...storedSettings(), ...shell.earlyFields });
  kept?.taps?.forEach(rememberTap);
}

/** Fetches each script again, which replaces a wrong answer in the browser's cache, and resolves to their faults. */
function refetchScripts() {
  const scripts = [...document.querySelectorAll("link")].filter(({ rel }) => rel === "modulepreload");
  return Promise.all(scripts.map(({ href }) => whyScriptFails(href)));
}

/** @param {Failure} error */
async function explain(error) {
  if (error?.describe) return error.describe(_);
  return (
    (await refetchScripts()).find(Boolean) ??
    String(error?.message ?? error)
      .trim()
      .split("\n")
      .pop() ??
    ""
  );
}

/** Resolves to whether this page came from a cache and the server has a newer one, which a reload would get. */
async function isOutdated() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (singleFile || navigation?.type === "reload") return false;
  const page = await fetch(location.href, { cache: "reload" })
    .then((response) => response.text())
    .catch(() => "");
  return page.includes("fritzShell") && !page.includes(build);
}

/** Returns why this browser, or this address, cannot run the game, or "" if it can. */
function whatIsMissing() {
  if (tooOld()) return tooOld();
  if (typeof WebAssembly !== "object") {
    return _(
      "This game needs WebAssembly, which is switched off or missing in this browser. Switch it on, or use another browser.",
    );
  }
  if (location.protocol === "file:" && !singleFile) {
    return _("This page needs a web server. To play without one, open fritz.html in the same folder.");
  }
  return "";
}

/**
 * Starts the game, and shows the cause if that fails.
 * @type {Shell["launch"]}
 */
async function launch(importBoot) {
  part("retry").addEventListener("click", () => refetchScripts().then(reload));
  if (whatIsMissing()) return showFailure(whatIsMissing());
  try {
    const { boot } = await importBoot();
    await boot(shell, { showProgress, reload, downloads, snapshot, makeSnapshot: () => askSnapshotWorker("make") });
  } catch (error) {
    if (await isOutdated()) return reload();
    console.error(error);
    showFailure(await explain(/** @type {Failure} */ (error)));
  }
}

showLanguage(shell.languageFor(storedSettings().language));

/**
 * Resolves to the snapshot of Python's memory that was read, or else to undefined.
 * @param {"read" | "make"} name
 * @returns {Promise<ArrayBuffer | undefined>}
 */
function askSnapshotWorker(name) {
  const worker = new Worker(snapshotWorker, { type: "module", name });
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(undefined);
    if (name === "read") setTimeout(resolve, SNAPSHOT_TIMEOUT_MS); // A storage that hangs must not hold up the start.
  }).finally(() => worker.terminate());
}

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const isStored = !singleFile && !whatIsMissing() && arrival?.workerStart > 0;
const snapshot = isStored ? askSnapshotWorker("read") : Promise.resolve(undefined);

// The large downloads start now, not once the modules that want them have arrived.
/** @type {Map<string, Promise<Response | null>>} */
const downloads = new Map();
for (const path of whatIsMissing() ? [] : largeFiles)
  downloads.set(
    home + path,
    fetch(path).catch(() => null),
  );

// The typeface is in the page, but takes a moment to decode. A frame in another one would wrap its lines elsewhere.
root.classList.add("setting-type");
document.fonts.load('1em "Fritz Sans"').finally(() => root.classList.remove("setting-type"));

const { theme } = storedSettings();
if (theme === "light" || theme === "dark") root.dataset.theme = theme;
const current = stored("sessionStorage", "current") ?? stored("localStorage", "current");
const address = location.hash.slice(1) || (current ? `play/${current}` : "");
root.classList.add("parsing");

listen("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("#app [data-do]:not([aria-disabled])");
  if (!button) return;
  event.stopPropagation(); // Python may be listening already, and must not get it twice.
  rememberTap(button.getAttribute("data-do") ?? "");
});
listen("input", ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  shell.earlyFields[name] = value;
  fillStartForm({ ...storedSettings(), ...shell.earlyFields });
});
listen("submit", (event) => {
  event.preventDefault();
  event.stopPropagation();
  rememberTap(/** @type {SubmitEvent} */ (event).submitter?.getAttribute("data-do") ?? "play");
});
listen("fritz-ready", () => {
  untilReady.abort();
  root.classList.remove("resuming", "kept", "failed");
  byId("app").removeAttribute("aria-busy");
  showTaps([]);
  byId("boot").remove();
});
