// This script is in the head of a page that holds a <template> for each other language. It shows the reader's.
import { chooseLanguage } from "../runtime/messages.js";

const { home = "./", fallback } = /** @type {HTMLElement} */ (document.currentScript).dataset;
const root = document.documentElement;
const { gameLanguage } = root.dataset; // The one file says which language its game speaks.
const settingsKey = () => `fritz:${new URL(home, location.href).pathname}:settings`;

/** Returns the player's settings, or null where storage is blocked. */
function storedSettings() {
  try {
    return { ...JSON.parse(localStorage.getItem(settingsKey()) ?? "{}") };
  } catch (error) {
    return error instanceof SyntaxError ? {} : null;
  }
}

/** @param {HTMLTemplateElement} template */
function show(template) {
  const body = document.importNode(template.content, true);
  const texts = document.querySelectorAll("pre"); // They are the same in every language, so only the English has them.
  body.querySelectorAll("pre").forEach((empty, index) => {
    empty.replaceWith(texts[index]);
  });
  document.body.textContent = "";
  document.body.append(body);
  document.title = template.title;
}

/** @param {string} code */
function languageButton(code) {
  const button = Object.assign(document.createElement("button"), { lang: code, textContent: LANGUAGES[code].name });
  button.setAttribute("aria-pressed", String(code === root.lang));
  button.addEventListener("click", () => {
    localStorage.setItem(settingsKey(), JSON.stringify({ ...storedSettings(), language: code }));
    location.reload();
  });
  return button;
}

function offerLanguages() {
  const choice = Object.assign(document.createElement("p"), { className: "languages" });
  choice.append(...Object.keys(LANGUAGES).map(languageButton));
  (document.querySelector("footer") || document.body.appendChild(document.createElement("footer"))).append(choice);
}

const settings = gameLanguage ? null : storedSettings();
root.lang = chooseLanguage([gameLanguage, settings?.language, ...navigator.languages, fallback]);
if (root.lang !== "en") root.style.visibility = "hidden";

/** Shows the reader's language. The end of the body calls it, before any module runs or a fragment is looked up. */
window.fritzShowLanguage = () => {
  const template = document.querySelector(`template[lang="${root.lang}"]`);
  if (template instanceof HTMLTemplateElement) show(template);
  if (settings && Object.keys(LANGUAGES).length > 1) offerLanguages();
  root.style.visibility = "";
};
