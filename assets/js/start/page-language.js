// The language of index.html before Python runs. Every browser must be able to read this file's syntax.
import { _, chooseLanguage } from "../runtime/words.js";

var englishTitle = document.title;

/** The code for a player's setting, or else for the browser's languages, or else for the site's default. */
export function pageLanguage(setting, fallback) {
  return chooseLanguage([setting].concat(navigator.languages || navigator.language, fallback));
}

export function showLanguage(code) {
  document.documentElement.lang = code;
  document.title = _(englishTitle);
}

/** Once, when the body has been parsed. */
export function showLoadingWords() {
  var boot = document.getElementById("boot");
  var bar = document.getElementById("boot-bar");
  [].forEach.call(boot.querySelectorAll("p, strong, button"), function (part) { part.textContent = _(part.textContent); });
  bar.setAttribute("aria-label", _(bar.getAttribute("aria-label")));
  boot.hidden = false;
}

/** The start screen as the build drew it in the page's language, unless that is the English that is there already. */
export function translatedStartScreen() {
  var template = document.querySelector('template[lang="' + document.documentElement.lang + '"]');
  return template ? template.innerHTML : "";
}
