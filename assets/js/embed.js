// <fritz-game>: a live game in any page. This file waits until one is wanted, starts Python, and passes on the
// attributes; Python does the rest. docs/element.md is the reference.
// The build puts the imports inside it, so that a copy in a browser's cache runs even when a deploy has replaced them.
import { SHELL_STYLES, addTypeface, lowerHostColours, sheetOf } from "./element/embed-looks.js";
import { causeOf, fetchLanguage, langOf, obstacle } from "./element/embed-words.js";
import { load, script, startPython } from "./runtime/runtime.js";
import { tooOld } from "./runtime/too-old.js";
import { chooseLanguage, translator } from "./runtime/words.js";

const ATTRIBUTES = [
  "game", "position", "names", "dice", "opponent", "script", "turns", "example",
  "goal", "task", "right", "wrong", "mistakes", "solution", "hide-choices", "readonly", "theme", "storage-key",
];
const VERSION = "fritz:version";
const NEAR = "400px";
const SLICE_MS = 100;
const STARTING_MS = 2000;

const SHELL = `
  <div class="breadth"></div>
  <div class="surface" data-theme="auto"><div class="stage">
    <div class="waiting">
      <p class="task"></p>
      <slot></slot>
      <div class="loading" hidden><span></span><progress></progress></div>
      <div class="failure" role="alert" hidden><p></p><button type="button"></button></div>
    </div>
    <div class="live" tabindex="-1"></div>
  </div></div>`;

// Two versions of this file meet through these, so they stay as they are: this symbol, the export `Game`, and its
// constructor, `connect`, `disconnect`, `update`, `reset` and `position`.
const HAND_OVER = Symbol.for("fritz-game.hand-over");

const waiting = new Set();
const connected = new Set();
const languageWatch = new MutationObserver(() => connected.forEach((game) => game.followLanguage()));
const lookout = new IntersectionObserver(onApproach, { rootMargin: NEAR });
let runtime = null;
let pageElement = null;

/** For the site's own page, which has Python running already. */
export function usePython(Element) {
  pageElement = Element;
}

async function startRuntime() {
  if (obstacle()) throw new Error(obstacle());
  const showProgress = (share) => waiting.forEach((game) => game.showProgress(share));
  // No service worker keeps this version for a host's page, so the late code comes now, before a deploy can take it.
  const parts = [load("element.css"), load("later.zip"), script("dom"), !pageElement && startPython(showProgress)];
  const [styles, lateCode, dom, pyodide] = await Promise.all(parts);
  const Element = pageElement ?? pyodide.pyimport("fritz.browser.element").Element;
  const shell = { dom, script, load, lateCode };
  return { Element, shell, styles: new TextDecoder().decode(styles) };
}

/** The `Game` of the version that the server has now, if that is another. This also renews the browser's cache. */
async function newerGame() {
  const text = await (await fetch(import.meta.url, { cache: "reload" })).text();
  if (text.includes(VERSION) || !text.includes(HAND_OVER.description)) return null;
  const newer = await import(new URL(`?after=${VERSION}`, import.meta.url).href);
  return newer.Game === Game ? null : newer.Game;
}

async function recoverFrom(error) {
  const Newer = tooOld() ? null : await newerGame().catch(() => null);
  const causes = new Map();
  // A game that joins meanwhile is seen by this loop too.
  for (const { language } of Newer ? [] : waiting) {
    if (!causes.has(language)) causes.set(language, await causeOf(error, language));
  }
  runtime = null;
  for (const game of [...waiting]) {
    if (Newer) game.handOver(Newer);
    else game.showFailure(causes.get(game.language) ?? [...causes.values()][0]);
  }
}

function onApproach(entries) {
  if (entries.some(({ isIntersecting }) => isIntersecting)) wakeAll();
}

/** Bring every waiting game to life, the nearest first, without holding up the page. */
async function wakeAll() {
  lookout.disconnect();
  waiting.forEach((game) => game.showLoading());
  const games = [...waiting];
  const languages = games.map((game) => game.fetchLanguage());
  const [started] = await Promise.all([(runtime ??= startRuntime().catch(recoverFrom)), ...languages]);
  if (!started) return;
  const distances = new Map(games.map((game) => [game, game.distance]));
  let sliceEnd = performance.now() + SLICE_MS;
  for (const game of games.sort((one, other) => distances.get(one) - distances.get(other))) {
    if (waiting.delete(game)) game.start(started);
    if (performance.now() < sliceEnd) continue;
    await new Promise((resolve) => setTimeout(resolve));
    sliceEnd = performance.now() + SLICE_MS;
  }
}

/** The inside of one element. It is a class apart, so that the element shows authors nothing but its interface. */
export class Game {
  #element;
  #python = null;
  #attributes = null;
  #starting;
  #styles = SHELL_STYLES;
  #speech = ["en", null];
  language = "";

  constructor(element) {
    this.#element = element;
    this.root = element.shadowRoot ?? element.attachShadow({ mode: "open" });
    this.root.innerHTML = SHELL;
    this.#part(".failure button").addEventListener("click", wakeAll);
  }

  #part(selector) {
    return this.root.querySelector(selector);
  }

  get distance() {
    const { top, bottom, height } = this.#element.getBoundingClientRect();
    return height ? Math.max(0, top - innerHeight, -bottom) : Number.MAX_VALUE;
  }

  // A move to another document drops the styles, so this is done at each connection.
  #dress() {
    const page = this.#element.ownerDocument;
    if (!page.defaultView || tooOld()) return;
    this.root.adoptedStyleSheets = [sheetOf(this.#styles, page)];
    if (this.#python) addTypeface(page);
    lowerHostColours(this.#element, this.#part(".surface"));
  }

  get position() {
    return this.#part("[data-position]")?.dataset.position;
  }

  followLanguage() {
    const language = chooseLanguage([langOf(this.#element, languageWatch), ...navigator.languages]);
    if (language === this.language) return;
    this.language = this.#part(".waiting").lang = language;
    const _ = translator(language);
    this.#part(".loading span").textContent = _("Loading the game…");
    this.#part(".loading progress").setAttribute("aria-label", _("Loading the game"));
    this.#part(".failure button").textContent = _("Try again");
    if (runtime) this.fetchLanguage();
  }

  async fetchLanguage() {
    const { language } = this;
    const speech = await fetchLanguage(language);
    if (language !== this.language || speech[0] === this.#speech[0]) return;
    this.#speech = speech;
    if (this.#python) this.#speak();
  }

  #speak() {
    this.#part(".live").lang = this.#speech[0];
    this.#python.speak(...this.#speech);
  }

  handOver(Newer) {
    waiting.delete(this);
    connected.delete(this);
    this.#element[HAND_OVER](Newer);
  }

  connect() {
    this.#dress();
    connected.add(this);
    this.followLanguage();
    if (this.#python) return;
    waiting.add(this);
    if (runtime || this.#element.ownerDocument !== document) wakeAll();
    else lookout.observe(this.#element);
  }

  disconnect() {
    if (this.#element.isConnected) return; // It was only moved.
    waiting.delete(this);
    connected.delete(this);
    lookout.unobserve(this.#element);
    clearTimeout(this.#starting);
    this.#python?.close();
    this.#python?.destroy();
    this.#python = this.#attributes = null;
    this.#part(".live").replaceChildren();
    this.#part(".waiting").hidden = false;
  }

  showLoading() {
    this.#part(".failure").hidden = true;
    this.#part(".loading").hidden = false;
    if (this.#element.ownerDocument.defaultView) addTypeface(this.#element.ownerDocument);
  }

  showProgress(share) {
    this.#part(".loading progress").value = Math.floor(share * 18) / 20; // The rest is Python starting.
  }

  showFailure(message) {
    const _ = translator(this.language);
    this.#part(".loading").hidden = true;
    this.#part(".failure").hidden = false;
    this.#part(".failure button").hidden = Boolean(tooOld());
    this.#part(".failure p").textContent = _("The game could not start. {why}", { why: message });
    this.#emit("error", { attribute: null, message });
  }

  start({ Element, shell, styles }) {
    this.#styles = styles;
    this.#dress();
    this.#part(".waiting").hidden = this.#part(".loading").hidden = true;
    this.#part(".live").classList.add("starting");
    this.#starting = setTimeout(() => this.#part(".live").classList.remove("starting"), STARTING_MS);
    this.#python = Element(shell, this.#part(".live"), (name, detail) => this.#emit(name, JSON.parse(detail)));
    this.#speak();
    this.update();
    if (!performance.getEntriesByName("fritz-ready").length) performance.mark("fritz-ready");
  }

  update() {
    const element = this.#element;
    this.#part(".surface").dataset.theme = element.getAttribute("theme")?.trim().toLowerCase() ?? "auto";
    this.#part(".waiting .task").textContent = element.getAttribute("task");
    // Those that mean nothing to HTML go along, as one of them may be one of ours, misspelt.
    const isOurs = (name) => ATTRIBUTES.includes(name) || !(name in element || /^(class$|data-|aria-)/.test(name));
    const given = element.getAttributeNames().filter(isOurs).sort();
    const attributes = JSON.stringify(Object.fromEntries(given.map((name) => [name, element.getAttribute(name)])));
    if (!this.#python || attributes === this.#attributes) return;
    this.#attributes = attributes;
    this.#python.configure(attributes);
  }

  reset() {
    this.update();
    this.#python?.reset();
  }

  // Never from inside Python: a listener may well change the element, or remove it.
  #emit(name, detail) {
    if (name === "warning") console.warn(`<fritz-game> ${detail.attribute}: ${detail.message}`, this.#element);
    const event = new CustomEvent(`fritz-${name}`, { detail, bubbles: true, composed: true });
    queueMicrotask(() => this.#element.dispatchEvent(event));
  }
}

class FritzGame extends HTMLElement {
  static observedAttributes = ATTRIBUTES;
  static #Game = Game;
  #game = new FritzGame.#Game(this);

  /** This file came from a cache, and its runtime is gone from the server. A newer version takes over the inside. */
  [HAND_OVER](Newer) {
    FritzGame.#Game = Newer;
    this.#game = new Newer(this);
    this.#game.update();
    this.#game.connect();
  }

  connectedCallback() {
    if (Object.hasOwn(this, "position")) {
      // It was set before this script ran, and hides the real property.
      const { position } = this;
      delete this.position;
      this.position = position;
    }
    this.#game.connect();
  }

  disconnectedCallback() {
    queueMicrotask(() => this.#game.disconnect());
  }

  // Attributes that change together are read together.
  attributeChangedCallback() {
    queueMicrotask(() => this.#game.update());
  }

  get position() {
    this.#game.update();
    return this.#game.position ?? this.getAttribute("position") ?? "";
  }

  set position(text) {
    const unchanged = text === this.getAttribute("position");
    if (text) this.removeAttribute("game");
    this.setAttribute("position", text ?? "");
    if (unchanged || this.hasAttribute("storage-key")) this.reset();
  }

  reset() {
    this.#game.reset();
  }
}

if (!customElements.get("fritz-game")) customElements.define("fritz-game", FritzGame);
