// <fritz-game>: a live game in any page. This file waits until one is wanted, starts Python, and passes on the
// attributes; fritz/app/embedded.py does the rest. docs/element.md is the reference.
import { address, load, script, startPython } from "./runtime.js";

const ATTRIBUTES = [
  "game", "position", "names", "dice", "opponent", "script", "turns",
  "goal", "task", "right", "wrong", "readonly", "theme", "storage-key",
];
const TYPEFACE = "Fritz Sans";
const NEAR = "400px";
const SLICE_MS = 100;

// The build puts assets/css/element/shell.css here, so that an element has its size before anything else arrives.
const SHELL_STYLES = "fritz:shell.css";
const SHELL = `
  <div class="surface"><div class="stage">
    <div class="waiting">
      <p class="task"></p>
      <slot></slot>
      <div class="loading" hidden>Loading the game…<progress aria-label="Loading the game"></progress></div>
      <div class="failure" role="alert" hidden><p></p><button type="button">Try again</button></div>
    </div>
    <div class="live" tabindex="-1"></div>
  </div></div>`;

const shellSheet = sheetOf(SHELL_STYLES);
const waiting = new Set();
const lookout = new IntersectionObserver(onApproach, { rootMargin: NEAR });
let runtime = null;

function sheetOf(styles) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  return sheet;
}

// A shadow root cannot have a typeface of its own.
function addTypeface() {
  if ([...document.fonts].some(({ family }) => family.includes(TYPEFACE))) return;
  for (const name of ["latin-ext.woff2", "latin.woff2"]) {
    document.fonts.add(new FontFace(TYPEFACE, `url(${address(name)})`, { weight: "200 800", display: "swap" }));
  }
}

async function startRuntime() {
  if (typeof WebAssembly !== "object") throw new Error("It needs WebAssembly, which this browser lacks or blocks.");
  addTypeface();
  const showProgress = (share) => waiting.forEach((game) => game.showProgress(share));
  const [styles, dom, pyodide] = await Promise.all([load("element.css"), script("dom"), startPython(showProgress)]);
  const { Element } = pyodide.pyimport("fritz.browser.element");
  return { Element, shell: { dom, load, script }, sheet: sheetOf(new TextDecoder().decode(styles)) };
}

function onApproach(entries) {
  if (entries.some(({ isIntersecting }) => isIntersecting)) wakeAll();
}

/** Bring every waiting game to life, the nearest first, without holding up the page. */
async function wakeAll() {
  lookout.disconnect();
  waiting.forEach((game) => game.showLoading());
  let started;
  try {
    started = await (runtime ??= startRuntime());
  } catch (error) {
    if (runtime) waiting.forEach((game) => game.showFailure(error));
    runtime = null;
    return;
  }
  const distances = new Map([...waiting].map((game) => [game, game.distance]));
  let sliceEnd = performance.now() + SLICE_MS;
  for (const game of [...waiting].sort((one, other) => distances.get(one) - distances.get(other))) {
    if (waiting.delete(game)) game.start(started);
    if (performance.now() < sliceEnd) continue;
    await new Promise((resolve) => setTimeout(resolve));
    sliceEnd = performance.now() + SLICE_MS;
  }
}

/** The inside of one element. It is a class apart, so that the element shows authors nothing but its interface. */
class Game {
  #element;
  #python = null;
  #attributes = null;

  constructor(element) {
    this.#element = element;
    this.root = element.attachShadow({ mode: "open" });
    this.root.adoptedStyleSheets = [shellSheet];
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

  connect() {
    if (this.#python) return;
    waiting.add(this);
    if (runtime) wakeAll();
    else lookout.observe(this.#element);
  }

  disconnect() {
    if (this.#element.isConnected) return; // It was only moved.
    waiting.delete(this);
    lookout.unobserve(this.#element);
    this.#python?.close();
    this.#python?.destroy();
    this.#python = this.#attributes = null;
    this.#part(".live").replaceChildren();
    this.#part(".waiting").hidden = false;
  }

  showLoading() {
    this.#part(".failure").hidden = true;
    this.#part(".loading").hidden = false;
  }

  showProgress(share) {
    this.#part(".loading progress").value = Math.floor(share * 18) / 20; // The rest is Python starting.
  }

  showFailure(error) {
    const message = String(error?.message ?? error).trim().split("\n").pop();
    this.#part(".loading").hidden = true;
    this.#part(".failure").hidden = false;
    this.#part(".failure p").textContent = `The game could not start. ${message}`;
    this.#emit("error", { attribute: null, message });
  }

  start({ Element, shell, sheet }) {
    this.root.adoptedStyleSheets = [sheet];
    this.#part(".waiting").hidden = this.#part(".loading").hidden = true;
    this.#python = Element(shell, this.#part(".live"), (name, detail) => this.#emit(name, JSON.parse(detail)));
    this.update();
    if (!performance.getEntriesByName("fritz-ready").length) performance.mark("fritz-ready");
  }

  update() {
    const element = this.#element;
    this.#part(".surface").dataset.theme = element.getAttribute("theme")?.trim().toLowerCase() ?? "auto";
    this.#part(".waiting .task").textContent = element.getAttribute("task");
    const given = ATTRIBUTES.filter((name) => element.hasAttribute(name));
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
    const event = new CustomEvent(`fritz-${name}`, { detail, bubbles: true, composed: true });
    queueMicrotask(() => this.#element.dispatchEvent(event));
  }
}

class FritzGame extends HTMLElement {
  static observedAttributes = ATTRIBUTES;
  #game = new Game(this);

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
    return this.#game.root.querySelector("[data-position]")?.dataset.position ?? this.getAttribute("position") ?? "";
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
