// This module sets the language of index.html before Python runs.
// old-page.js imports it, so it uses only what esbuild can rewrite for ES5: no `const` and no `let`.
import { _, chooseLanguage } from "../runtime/messages.js";

var englishTitle = document.title;

/**
 * Returns an element that index.html always has.
 * @param {string} id
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Returns the language code for the player's setting, or else for the browser's languages, or else the site's default.
 * @param {string | undefined} setting
 * @param {string} fallback
 */
export function pageLanguage(setting, fallback) {
  return chooseLanguage([setting].concat(navigator.languages || navigator.language, fallback));
}

/**
 * Sets the page's `lang`, and translates its title.
 * @param {string} code
 */
export function showLanguage(code) {
  document.documentElement.lang = code;
  document.title = _(englishTitle);
}

/** Translates the loading messages and shows them. Call it once, when the body has been parsed. */
export function showLoadingMessages() {
  var bar = byId("boot-bar");
  [].forEach.call(byId("boot").querySelectorAll("p, strong, button"), (/** @type {Element} */ part) => {
    part.textContent = _(part.textContent);
  });
  var label = bar.getAttribute("aria-label") ?? "";
  bar.setAttribute("aria-label", _(label));
  byId("boot").hidden = false;
}

/** Returns the start screen's markup in the page's language, or "" for English, which the page shows already. */
export function translatedStartScreen() {
  return document.querySelector(`template[lang="${document.documentElement.lang}"]`)?.innerHTML ?? "";
}
