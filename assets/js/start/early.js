// Stands inside the page and runs before the first paint, so it works even when no other file arrives.
// It makes `fritzShell`, and looks after the start screen until Python takes over.
import { faultOf } from "../runtime/fault.js";
import { keepScreens, keptScreen } from "./kept-screen.js";
import { pageLanguage, showLanguage, showLoadingWords, translatedStartScreen } from "./page-language.js";
import { tooOld } from "../runtime/too-old.js";
import { LANGUAGES, _ } from "../runtime/words.js";

(() => {
  "use strict";
  const edition = document.currentScript.dataset.options;
  const { singleFile, baseUrl, largeFiles, build, siteName, relay, language } = JSON.parse(edition);
  const home = new URL(".", location.href);
  const prefix = singleFile ? "fritz:file:" : `fritz:${home.pathname}:`;
  const isLoopback = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/.test(home.hostname);
  const isPublic = home.protocol.startsWith("http") && !isLoopback;
  const ownAddress = singleFile ? home.origin + location.pathname : home.href;
  const root = document.documentElement;
  const part = (name) => document.getElementById(`boot-${name}`);
  const untilReady = new AbortController();
  const listen = (type, listener) => document.addEventListener(type, listener, { signal: untilReady.signal });

  const shell = { prefix, singleFile, publicUrl: baseUrl || (isPublic ? ownAddress : ""), earlyAction: "", launch };
  globalThis.fritzShell = Object.assign(shell, { build, edition, siteName, relay, earlyFields: {}, showFirstScreen });
  Object.assign(shell, { showsKeptScreen: false, keepScreens: (describe) => keepScreens(shell, describe) });
  Object.assign(shell, { showLanguage, languageFor: (setting) => pageLanguage(setting, language) });
  shell.languageNames = Object.entries(LANGUAGES).map(([code, { name }]) => [code, name]);

  function stored(storage, key) {
    try {
      return window[storage].getItem(prefix + key);
    } catch {
      return null; // Storage is blocked. Python says so.
    }
  }

  function storedSettings() {
    try {
      return { ...JSON.parse(stored("localStorage", "settings")) };
    } catch {
      return {};
    }
  }

  function remember(action, button) {
    shell.earlyAction = action;
    document.querySelector("[data-waiting]")?.removeAttribute("data-waiting");
    button?.setAttribute("data-waiting", "");
    part("waiting").textContent = _("One moment. The game is still loading.");
  }

  function showProgress(share) {
    const percent = String(Math.floor(share * 100));
    if (part("bar").getAttribute("aria-valuenow") === percent) return;
    part("bar").setAttribute("aria-valuenow", percent);
    part("bar").style.setProperty("--share", share);
  }

  function showFailure(cause) {
    if (untilReady.signal.aborted || !part("failure").hidden) return;
    root.classList.add("failed");
    part("cause").textContent = cause;
    part("failure").hidden = false;
  }

  function fill(values) {
    const { start } = document.forms;
    if (!start) return;
    for (const field of start.querySelectorAll("input")) field.checked ||= field.value === values[field.name];
    start.dataset.opponent = start.opponent.value;
    const chosen = [start.game.value, start.opponent.value, values.level, start.dataset.level];
    for (const place of start.querySelectorAll("[data-words]")) {
      const words = JSON.parse(place.dataset.words);
      place.textContent = chosen.map((value) => words[value]).find((text) => typeof text === "string") ?? "";
    }
  }

  // What was chosen and tapped outlives a reload that we ask for.
  function reload() {
    const fritzStart = untilReady.signal.aborted ? null : { fields: shell.earlyFields, action: shell.earlyAction };
    history.replaceState({ ...history.state, fritzStart }, "");
    location.reload();
  }

  /** Called as soon as the start screen has been parsed, and before it is painted. */
  function showFirstScreen() {
    const app = document.getElementById("app");
    const markup = obstacle() ? "" : keptScreen(shell, address);
    showLoadingWords();
    if (markup || translatedStartScreen()) app.innerHTML = markup || translatedStartScreen();
    if (markup) {
      shell.showsKeptScreen = true;
      app.inert = Boolean(address); // Only the start screen remembers what is tapped.
      app.setAttribute("aria-busy", "true");
      if (address) part("waiting").textContent = _("Getting your game ready…");
      root.classList.toggle("kept", Boolean(address));
    }
    root.classList.toggle("resuming", Boolean(address) && !markup);
    root.classList.remove("parsing");
    restore();
  }

  function restore() {
    const { fritzStart: kept, ...state } = history.state ?? {};
    if (kept) history.replaceState(state, "");
    Object.assign(shell.earlyFields, kept?.fields);
    fill({ ...storedSettings(), ...shell.earlyFields });
    if (kept?.action) remember(kept.action, document.querySelector(`[data-do="${CSS.escape(kept.action)}"]`));
  }

  // This also replaces any wrong answer that the browser has cached.
  function askAgain() {
    return Promise.all([...document.querySelectorAll("link[rel=modulepreload]")].map(({ href }) => faultOf(href)));
  }

  async function explain(error) {
    if (error?.name === "StartError") return error.words(_);
    return (await askAgain()).find(Boolean) ?? String(error?.message ?? error).trim().split("\n").pop();
  }

  // A page from a cache may name files that a deploy has taken away. One reload gets the page that goes with the rest.
  async function isOutdated() {
    if (singleFile || performance.getEntriesByType("navigation")[0]?.type === "reload") return false;
    const page = await fetch(location.href, { cache: "reload" }).then((response) => response.text()).catch(() => "");
    return page.includes("fritzShell") && !page.includes(build);
  }

  function obstacle() {
    if (tooOld()) return tooOld();
    if (typeof WebAssembly !== "object") {
      return _("This game needs WebAssembly, which is switched off or missing in this browser. Switch it on, or use another browser.");
    }
    if (location.protocol === "file:" && !singleFile) {
      return _("This page needs a web server. To play without one, open fritz.html in the same folder.");
    }
    return "";
  }

  /** Start the game. `importBoot` returns a promise of boot.js. */
  async function launch(importBoot) {
    part("retry").addEventListener("click", () => askAgain().then(reload));
    if (obstacle()) return showFailure(obstacle());
    try {
      const { boot } = await importBoot();
      await boot(shell, { showProgress, reload, downloads });
    } catch (error) {
      if (await isOutdated()) return reload();
      console.error(error);
      showFailure(await explain(error));
    }
  }

  showLanguage(shell.languageFor(storedSettings().language));

  // The large downloads start now, not once the modules that want them have arrived.
  const downloads = new Map();
  for (const path of obstacle() ? [] : largeFiles) downloads.set(home + path, fetch(path).catch(() => null));

  // The typeface is in the page, but takes a moment to decode. A frame in another one would wrap its lines elsewhere.
  root.classList.add("setting-type");
  document.fonts.load('1em "Fritz Sans"').finally(() => root.classList.remove("setting-type"));

  const { theme } = storedSettings();
  if (theme === "light" || theme === "dark") root.dataset.theme = theme;
  const current = stored("sessionStorage", "current") ?? stored("localStorage", "current");
  const address = location.hash.slice(1) || (current ? `play/${current}` : "");
  root.classList.add("parsing");

  listen("click", ({ target }) => {
    const button = target.closest("#app [data-do]");
    if (button) remember(button.dataset.do, button);
  });
  listen("input", ({ target }) => {
    shell.earlyFields[target.name] = target.value;
    fill({ ...storedSettings(), ...shell.earlyFields });
  });
  listen("submit", (event) => {
    event.preventDefault();
    const button = event.submitter ?? event.target.querySelector("[data-do=play]");
    remember(button?.dataset.do ?? "play", button);
  });
  listen("fritz-ready", () => {
    untilReady.abort();
    root.classList.remove("resuming", "kept", "failed");
    document.getElementById("app").inert = false;
    document.getElementById("app").removeAttribute("aria-busy");
    document.querySelector("[data-waiting]")?.removeAttribute("data-waiting");
    document.getElementById("boot").remove();
  });
})();
