// Stands inside embed.html: one <fritz-game> for an iframe, with its attributes taken from the address.
import { faultOf } from "../runtime/fault.js";
import { _, chooseLanguage } from "../runtime/words.js";

const main = document.querySelector("main");
const { src } = document.querySelector("script[src]");

// Misspelt names go through, for the game to report. What HTML itself would act on, such as onclick or style, does not.
function isForTheGame(game, name) {
  return game.constructor.observedAttributes.includes(name) || (/^(?!on)[a-z][a-z-]*$/.test(name) && !(name in game));
}

function parameters() {
  return new URLSearchParams(`${location.search.slice(1)}&${location.hash.slice(1)}`);
}

function setLanguage() {
  document.documentElement.lang = chooseLanguage([parameters().get("lang"), ...navigator.languages]);
  document.title = `${_("A game of dice")} · ${document.querySelector("title").dataset.site}`;
}

function readAddress(game) {
  const given = parameters();
  for (const name of game.getAttributeNames()) if (!given.has(name)) game.removeAttribute(name);
  for (const name of given.keys()) if (isForTheGame(game, name)) game.setAttribute(name, given.get(name));
}

function isFromStoredCopy() {
  return performance.getEntriesByType("navigation")[0]?.workerStart > 0; // A sandboxed frame may not ask the worker.
}

setLanguage();
addEventListener("hashchange", setLanguage);

// Module scripts run in order, so embed.js has had its turn.
if (customElements.get("fritz-game")) {
  const game = document.createElement("fritz-game");
  readAddress(game);
  addEventListener("hashchange", () => readAddress(game));
  main.append(game);
  if (isFromStoredCopy()) import("../offline/offline.js").then(({ followUpdates }) => followUpdates());
} else {
  faultOf(src).then((fault) => {
    const alert = main.querySelector("[role=alert]");
    const why = fault || _("Reload the page, or use a newer browser.");
    alert.textContent = _("The game could not start. {why}", { why });
    alert.hidden = false;
  });
}
