// This script is inside embed.html. It makes one <fritz-game> for an iframe, with the attributes that the address gives.

import { _, chooseLanguage } from "../runtime/messages.js";
import { whyScriptFails } from "../runtime/script-failure.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const { src } = /** @type {HTMLScriptElement} */ (document.querySelector("script[src]"));

/**
 * Returns whether a parameter becomes an attribute. A misspelt name does, for the game to report.
 * One that HTML itself would act on, such as onclick or style, does not.
 * @param {Element} game
 * @param {string} name
 */
function isForTheGame(game, name) {
  const { observedAttributes } = /** @type {Function & { observedAttributes: string[] }} */ (game.constructor);
  return observedAttributes.includes(name) || (/^(?!on)[a-z][a-z-]*$/.test(name) && !(name in game));
}

function parameters() {
  return new URLSearchParams(`${location.search.slice(1)}&${location.hash.slice(1)}`);
}

function setLanguage() {
  document.documentElement.lang = chooseLanguage([parameters().get("lang"), ...navigator.languages]);
  document.title = `${_("A game of dice")} · ${document.querySelector("title")?.dataset.site}`;
}

/** @param {Element} game */
function readAddress(game) {
  const given = parameters();
  for (const name of game.getAttributeNames()) if (!given.has(name)) game.removeAttribute(name);
  for (const name of given.keys()) if (isForTheGame(game, name)) game.setAttribute(name, given.get(name) ?? "");
}

function isFromStoredCopy() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return navigation?.workerStart > 0; // A sandboxed frame may not ask the worker.
}

setLanguage();
addEventListener("hashchange", setLanguage);

// Module scripts run in order, so embed.js has had its turn.
if (customElements.get("fritz-game")) {
  const game = document.createElement("fritz-game");
  readAddress(game);
  addEventListener("hashchange", () => readAddress(game));
  main.append(game);
  if (isFromStoredCopy()) import(OFFLINE_SCRIPT).then(({ followUpdates }) => followUpdates());
} else {
  whyScriptFails(src).then((fault) => {
    const alert = /** @type {HTMLElement} */ (main.querySelector("[role=alert]"));
    const why = fault || _("Reload the page, or use a newer browser.");
    alert.textContent = _("The game could not start. {why}", { why });
    alert.hidden = false;
  });
}
