// This module defines <fritz-game>, a live game in any page. It waits until a game is nearly in sight, starts Python
// and passes on the attributes; Python does the rest. docs/element.md is the reference.
// Its bundle imports nothing at first, so a copy in a browser's cache runs even after a deploy has replaced static/.
import { keepKeys, placeChildren, watchScheme } from "./element/guest.js";
import { causeOf, fetchLanguage, langOf, whatIsMissing } from "./element/language.js";
import { addTypeface, rewriteHostColours, sheetOf } from "./element/styles.js";
import { load, script } from "./runtime/files.js";
import { chooseLanguage, translator } from "./runtime/messages.js";
import { startPython } from "./runtime/python.js";
import { tooOld } from "./runtime/too-old.js";

/** @typedef {{ Element: MakePythonElement, shell: object, styles: string }} Runtime */

const ATTRIBUTES = [
  "game",
  "position",
  "names",
  "dice",
  "opponent",
  "script",
  "turns",
  "example",
  "goal",
  "task",
  "right",
  "wrong",
  "mistakes",
  "solution",
  "hide-choices",
  "readonly",
  "compact",
  "theme",
  "storage-key",
];
const NEAR = "400px";
const SLICE_MS = 100;
const STARTING_MS = 2000;

const PLACEHOLDER = `
  <div class="breadth"></div>
  <div class="surface" data-theme="light"><div class="stage">
    <div class="waiting">
      <p class="task" dir="auto"></p>
      <div class="stand-in"><slot name="loading"></slot><slot></slot></div>
      <div class="loading" hidden><span></span><progress></progress></div>
      <div class="failure" role="alert" hidden><p></p><button type="button"></button></div>
    </div>
    <div class="live" tabindex="-1"></div>
  </div></div>`;

// Two versions of this file meet through these, so they stay as they are: this symbol, the export `Game`, and its
// constructor, `connect`, `disconnect`, `update`, `reset` and `position`.
const HAND_OVER = Symbol.for("fritz-game.hand-over");

/** @type {Set<Game>} */
const waiting = new Set();
/** @type {Set<Game>} */
const connected = new Set();
const languageObserver = new MutationObserver(() => {
  for (const game of connected) game.followLanguage();
});
const nearViewport = new IntersectionObserver(onApproach, { rootMargin: NEAR });
/** @type {Promise<Runtime | undefined> | null} */
let runtime = null;
/** @type {MakePythonElement | null} */
let pageElement = null;

/**
 * Makes the elements use a Python that is already running, as that of the site's own page is.
 * @param {MakePythonElement} Element
 */
export function usePython(Element) {
  pageElement = Element;
}

async function startRuntime() {
  if (whatIsMissing()) throw new Error(whatIsMissing());
  /** @param {number} share */
  function showProgress(share) {
    for (const game of waiting) game.showProgress(share);
  }
  // No service worker keeps this version for a host's page, so the late code comes now, before a deploy can take it.
  const [styles, lateCode, dom, Element] = await Promise.all([
    load("element.css"),
    load("later.zip"),
    script("dom"),
    pageElement ?? startPython(showProgress).then((pyodide) => pyodide.pyimport("fritz.browser.element").Element),
  ]);
  const shell = { dom, script, load, lateCode };
  return { Element, shell, styles: new TextDecoder().decode(styles) };
}

/**
 * Resolves to the server's `Game` if that is of another version, or else to null. It also renews the browser's cache.
 * @returns {Promise<typeof Game | null>}
 */
async function newerGame() {
  const text = await (await fetch(import.meta.url, { cache: "reload" })).text();
  if (text.includes(EMBED_VERSION) || !text.includes(HAND_OVER.description ?? "")) return null;
  const newer = await import(`${import.meta.url.split("?")[0]}?after=${EMBED_VERSION}`);
  return newer.Game === Game ? null : newer.Game;
}

/**
 * Hands the waiting games to a newer version if the server has one, and otherwise shows why they could not start.
 * @param {Failure} error
 * @returns {Promise<undefined>}
 */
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

/** @param {IntersectionObserverEntry[]} entries */
function onApproach(entries) {
  if (entries.some(({ isIntersecting }) => isIntersecting)) startAll();
}

/** Starts every waiting game, the nearest first, without holding up the page. */
async function startAll() {
  nearViewport.disconnect();
  for (const game of waiting) game.showLoading();
  const games = [...waiting];
  const languages = games.map((game) => game.fetchLanguage());
  runtime ??= startRuntime().catch(recoverFrom);
  const [started] = await Promise.all([runtime, ...languages]);
  if (!started) return;
  const distances = games.map((game) => ({ game, distance: game.distance }));
  let sliceEnd = performance.now() + SLICE_MS;
  for (const { game } of distances.sort((one, other) => one.distance - other.distance)) {
    if (waiting.delete(game)) game.start(started);
    if (performance.now() < sliceEnd) continue;
    await new Promise((resolve) => setTimeout(resolve));
    sliceEnd = performance.now() + SLICE_MS;
  }
}

/** This is the inside of one element. It is a separate class, so that the element shows authors only its interface. */
export class Game {
  #element;
  /** @type {PythonElement | null} */
  #python = null;
  /** @type {string | null} */
  #attributes = null;
  #starting = 0;
  #styles = PLACEHOLDER_STYLES;
  /** @type {[code: string, file: Uint8Array | null]} */
  #loadedLanguage = ["en", null];
  #hostScheme = "light";
  #lookAtScheme;
  language = "";

  /** @param {FritzGame} element */
  constructor(element) {
    this.#element = element;
    this.root = element.shadowRoot ?? element.attachShadow({ mode: "open" });
    this.root.innerHTML = PLACEHOLDER;
    this.#part(".failure button").addEventListener("click", startAll);
    keepKeys(this.#part(".live"));
    placeChildren(/** @type {HTMLSlotElement} */ (this.#part("slot:not([name])")), this.#part(".stand-in"));
    this.#lookAtScheme = watchScheme(this.#part(".breadth"), (scheme) => {
      this.#hostScheme = scheme;
      this.#showForm();
    });
  }

  /** Tells the styles what they need for the element's colours and height, which it has before Python starts. */
  #showForm() {
    /** @param {string} name */
    const given = (name) => this.#element.getAttribute(name)?.trim().toLowerCase();
    /** @param {string} flag */
    const isOn = (flag) => (given(flag) ?? "false") !== "false";
    const surface = this.#part(".surface");
    const form = given("example") ? "example" : isOn("readonly") ? "diagram" : "game";
    Object.assign(surface.dataset, { theme: given("theme") || this.#hostScheme, form });
    surface.classList.toggle("small", isOn("compact") && form !== "game");
    surface.classList.toggle("untitled", !given("task"));
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.root.querySelector(selector));
  }

  get distance() {
    const { top, bottom, height } = this.#element.getBoundingClientRect();
    return height ? Math.max(0, top - innerHeight, -bottom) : Number.MAX_VALUE;
  }

  // A move to another document drops the styles, so this is done at each connection.
  #applyStyles() {
    const view = this.#element.ownerDocument.defaultView;
    if (!view || tooOld()) return;
    this.root.adoptedStyleSheets = [sheetOf(this.#styles, view)];
    if (this.#python) addTypeface(view);
    rewriteHostColours(this.#element, this.#part(".surface"));
    this.#lookAtScheme();
  }

  get position() {
    return this.#part("[data-position]")?.dataset.position;
  }

  followLanguage() {
    const language = chooseLanguage([langOf(this.#element, languageObserver), ...navigator.languages]);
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
    const loaded = await fetchLanguage(language);
    if (language !== this.language || loaded[0] === this.#loadedLanguage[0]) return;
    this.#loadedLanguage = loaded;
    if (this.#python) this.#passLanguage();
  }

  #passLanguage() {
    this.#part(".live").lang = this.#loadedLanguage[0];
    this.#python?.speak(...this.#loadedLanguage);
  }

  /** @param {typeof Game} Newer */
  handOver(Newer) {
    waiting.delete(this);
    connected.delete(this);
    this.#element[HAND_OVER](Newer);
  }

  connect() {
    this.#applyStyles();
    connected.add(this);
    this.followLanguage();
    if (this.#python) return;
    waiting.add(this);
    if (runtime || this.#element.ownerDocument !== document) startAll();
    else nearViewport.observe(this.#element);
  }

  disconnect() {
    if (this.#element.isConnected) return; // It was only moved.
    waiting.delete(this);
    connected.delete(this);
    nearViewport.unobserve(this.#element);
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
    const view = this.#element.ownerDocument.defaultView;
    if (view) addTypeface(view);
  }

  /** @param {number} share */
  showProgress(share) {
    const bar = /** @type {HTMLProgressElement} */ (this.#part(".loading progress"));
    bar.value = Math.floor(share * 18) / 20; // The rest is Python starting.
  }

  /** @param {string} message */
  showFailure(message) {
    const _ = translator(this.language);
    this.#part(".loading").hidden = true;
    this.#part(".failure").hidden = false;
    this.#part(".failure button").hidden = Boolean(tooOld());
    this.#part(".failure p").textContent = _("The game could not start. {why}", { why: message });
    this.#emit("error", { attribute: null, message });
  }

  /** @param {Runtime} runtime */
  start({ Element, shell, styles }) {
    this.#styles = styles;
    this.#applyStyles();
    this.#part(".waiting").hidden = this.#part(".loading").hidden = true;
    this.#part(".live").classList.add("starting");
    this.#starting = setTimeout(() => this.#part(".live").classList.remove("starting"), STARTING_MS);
    this.#python = Element(shell, this.#part(".live"), (name, detail) => this.#emit(name, JSON.parse(detail)));
    this.#passLanguage();
    this.update();
    if (!performance.getEntriesByName("fritz-ready").length) performance.mark("fritz-ready");
  }

  update() {
    const element = this.#element;
    this.#showForm();
    this.#part(".waiting .task").textContent = element.getAttribute("task");
    // Those that mean nothing to HTML go along, as one of them may be one of ours, misspelt.
    /** @param {string} name */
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

  /**
   * Sends an event once Python has returned, since a listener may well change the element or remove it.
   * @param {string} name
   * @param {{ attribute?: string | null, message?: string }} detail
   */
  #emit(name, detail) {
    if (name === "warning") console.warn(`<fritz-game> ${detail.attribute}: ${detail.message}`, this.#element);
    const event = new CustomEvent(`fritz-${name}`, { detail, bubbles: true, composed: true });
    queueMicrotask(() => this.#element.dispatchEvent(event));
  }
}

/** @param {string | null} gameOrPosition */
const isYatzy = (gameOrPosition) => /^\s*yatzy/i.test(gameOrPosition ?? "");

class FritzGame extends HTMLElement {
  static observedAttributes = ATTRIBUTES;
  static #Game = Game;
  #game = new FritzGame.#Game(this);

  /**
   * Lets a newer version take over, when this file came from a cache and its runtime is gone from the server.
   * @param {typeof Game} Newer
   */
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
      Reflect.deleteProperty(this, "position");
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
    if (text === this.position) return;
    const unchanged = text === this.getAttribute("position");
    if (text && isYatzy(text) !== isYatzy(this.getAttribute("game"))) this.removeAttribute("game");
    this.setAttribute("position", text ?? "");
    if (unchanged || this.hasAttribute("storage-key")) this.reset();
  }

  reset() {
    this.#game.reset();
  }
}

if (!customElements.get("fritz-game")) customElements.define("fritz-game", FritzGame);
