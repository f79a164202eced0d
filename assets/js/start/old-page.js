// Stands inside the page, for a browser that is too old even to read early.js.
import { pageLanguage, showLanguage, showLoadingWords, translatedStartScreen } from "./page-language.js";
import { tooOld } from "../runtime/too-old.js";

if (!window.fritzShell) {
  showLanguage(pageLanguage("", JSON.parse(document.querySelector("[data-options]").getAttribute("data-options")).language));
  showLoadingWords();
  if (translatedStartScreen()) document.getElementById("app").innerHTML = translatedStartScreen();
  document.getElementById("boot-cause").textContent = tooOld();
  document.getElementById("boot-failure").hidden = false;
}
