// This script is inside index.html, as ES5, for a browser that is too old even to parse early.js.
import { tooOld } from "../runtime/too-old.js";
import { byId, pageLanguage, showLanguage, showLoadingMessages, translatedStartScreen } from "./page-language.js";

if (!window.fritzShell) {
  showLanguage(pageLanguage("", JSON.parse(byId("early-script").getAttribute("data-options") ?? "").language));
  showLoadingMessages();
  if (translatedStartScreen()) byId("app").innerHTML = translatedStartScreen();
  byId("boot-cause").textContent = tooOld();
  byId("boot-failure").hidden = false;
}
