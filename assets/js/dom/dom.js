// This module patches in new markup, keeps the focus and passes events on to Python. That takes many small DOM calls,
// which are cheaper here than across the bridge from Python. Nothing here knows a game.
import { patcher } from "./patch.js";

export { isGameShown, showGame } from "./shown-game.js";

const FIELDS = "input:not([type=radio]), textarea, select";
const SPOKEN_LINES = 4;
const DOUBLE_TAP_MS = 350;

/**
 * Returns the game's name for a key. On a layout with no Latin letter or no digit there, the key's place decides.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code, shiftKey }) {
  const isForeign = key === "Dead" || /^[^\0-\x7f]+$/.test(key);
  if (key !== "?" && /^Digit/.test(code) && !/^\d$/.test(key)) return code.slice(-1);
  if (isForeign && /^Key/.test(code)) return code.slice(-1).toLowerCase();
  return isForeign && shiftKey && code === "Slash" ? "?" : key;
}

/**
 * Tells whether a key belongs to an input method. Safari ends the composition first, and marks its last key only so.
 * @param {KeyboardEvent} event
 */
const isComposing = (event) => event.isComposing || event.keyCode === 229;

/** @param {HTMLInputElement} field */
function fieldAfter(field) {
  const fields = /** @type {HTMLElement[]} */ ([...(field.form?.querySelectorAll(FIELDS) ?? [])]);
  return fields[fields.indexOf(field) + 1];
}

/**
 * Lets Python draw into `container`, and passes on the taps and the typing there and the keys that reach `keyboard`.
 * @param {HTMLElement} container
 * @param {GlobalEventHandlers} keyboard
 * @param {(action: string) => void} tap
 * @param {(key: string) => boolean} press It returns whether the game used the key.
 * @param {(name: string, value: string) => void} fill
 */
export function mount(container, keyboard, tap, press, fill) {
  const root = /** @type {Document | ShadowRoot} */ (container.getRootNode());
  const ownsPage = keyboard === document;
  const listening = new AbortController();
  /** @type {(selector: string) => HTMLElement | null} */
  const find = (selector) => container.querySelector(selector);
  /** @param {string} [action] */
  const control = (action) => (action ? find(`[data-do="${CSS.escape(action)}"]:not(.off, .veil, [inert] *)`) : null);
  const liveRegion = Object.assign(document.createElement("div"), { className: "unseen" });
  liveRegion.setAttribute("aria-live", "polite");
  container.after(liveRegion);
  /** @type {Element | null} */
  let clicked = null;
  /** @type {string | undefined} */
  let dialogOpener;
  const guard = Object.assign(document.createElement("div"), { className: "tap-guard" });
  guard.addEventListener("mousedown", (event) => event.preventDefault()); // The focus stays where it is.
  let lastTap = { time: -Infinity, x: 0, y: 0 };
  let guardTimer = 0;
  const patch = patcher(container);
  if (ownsPage) history.scrollRestoration = "manual"; // After Back, the browser would undo the scrolling of `draw`.

  /** @param {string} markup */
  function draw(markup) {
    const focused = /** @type {HTMLElement | null} */ (root.activeElement);
    const action = focused?.dataset?.do;
    const [screen, dialog] = [find("[data-screen]")?.dataset.screen, find("#dialog-title")?.textContent];
    const mayMoveFocus = ownsPage || container.contains(focused);
    patch(markup);

    const newScreen = screen !== find("[data-screen]")?.dataset.screen;
    const heading = find("#dialog-title");
    if (newScreen && ownsPage) scrollTo(0, 0);
    if (newScreen) find("[data-scroll-to]")?.scrollIntoView({ block: "center" });
    if (heading && !dialog) dialogOpener = action;
    if (!mayMoveFocus) return;
    if (heading) {
      const keepsFocus = heading.textContent === dialog && find(".overlay")?.contains(root.activeElement);
      if (!keepsFocus) focus(firstField() ?? heading);
    } else if (newScreen) {
      focusMain();
    } else if (dialog) {
      focus(control(dialogOpener) ?? mainControl());
    } else if (focused && container.contains(focused) ? hasLostAction(focused, action) : focused !== document.body) {
      focus(control(action) ?? mainControl());
    }
  }

  // The second half of a double tap lands on a patch over the first, and not on whatever has come to lie there.
  function guardDoubleTap() {
    const left = () => DOUBLE_TAP_MS - (performance.now() - lastTap.time);
    if (left() <= 0 || guard.isConnected) return;
    Object.assign(guard.style, { left: `${lastTap.x}px`, top: `${lastTap.y}px` });
    container.after(guard);
    clearTimeout(guardTimer); // An earlier tap's timer would lift this guard too soon.
    queueMicrotask(() => {
      guardTimer = setTimeout(() => guard.remove(), left());
    });
  }

  // Patching can give a control's element to another action, which Enter must not then set off.
  /** @type {(element: HTMLElement, action?: string) => boolean} */
  const hasLostAction = (element, action) => element.matches(".off") || element.dataset.do !== action;
  const firstField = () => find(".dialog form :is(.levels :checked, .name-field, textarea)");
  const mainControl = () => find("[data-main]") ?? find("button.slot.picked") ?? find("h1") ?? find("button");
  /** @param {HTMLElement | null} element */
  const focus = (element) => element?.focus({ preventScroll: true });
  const focusMain = () => focus(mainControl());

  /**
   * Enter presses the focused control as usual, unless that would only take back what is ready to be confirmed.
   * @param {Element} target
   */
  function enterIsNative(target) {
    if (!target.matches("button, a, summary, input")) return false;
    // A die that the keyboard has reached is held. One that merely kept the focus after a click is not meant.
    const isPassedOver = target.matches(".slot") ? target === clicked : target.matches("[aria-pressed=true]");
    return !(isPassedOver && control("confirm"));
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key } = event;
    const target = /** @type {HTMLInputElement} */ (event.target);
    if (key === "Tab") clicked = null;
    if (event.ctrlKey || event.metaKey || event.altKey || isComposing(event) || !key) return;
    if (target.matches?.(FIELDS) && key !== "Escape") {
      const next = key === "Enter" && target.matches("input") && fieldAfter(target);
      if (next || (key === "Enter" && event.repeat)) event.preventDefault();
      if (next && !event.repeat) next.focus();
      return;
    }
    if (event.repeat && !key.startsWith("Arrow")) return key === "Enter" && event.preventDefault();
    if (key === "Enter" && target.nodeType === Node.ELEMENT_NODE && enterIsNative(target)) return;
    if (!press(keyOf(event))) return;
    event.preventDefault();
    if (!ownsPage) event.stopPropagation();
    if (key !== "Escape" && !find("#dialog-title") && find(".dock [data-main], button.slot.picked")) focusMain();
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    const pressed = /** @type {Element} */ (event.target).closest("[data-do]");
    if (!pressed) return;
    event.preventDefault();
    if (event.detail) {
      clicked = pressed;
      // The page's guard is fixed to the window. In an element, it lies within the container's parent.
      const frame = ownsPage ? null : container.parentElement;
      const { left, top } = frame?.getBoundingClientRect() ?? { left: 0, top: 0 };
      lastTap = { time: Infinity, x: event.clientX - left, y: event.clientY - top };
      guard.remove();
    }
    try {
      tap(pressed.getAttribute("data-do") ?? "");
    } finally {
      // The guard counts from the answer, which on a slow phone can take longer than a double tap.
      lastTap.time = Math.min(lastTap.time, performance.now());
    }
    if (pressed.matches(".shows-board")) scrollTo(0, 0);
  }

  /** @param {Event} event */
  function onInput({ target }) {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    fill(name, value);
  }

  const { signal } = listening;
  // The first screen may be drawn while the page still hides it, and what is hidden takes no focus.
  const focusDialog = () => focus(firstField() ?? find("#dialog-title"));
  if (ownsPage) document.addEventListener("fritz-ready", focusDialog, { signal });
  keyboard.addEventListener("keydown", onKey, { signal });
  container.addEventListener("click", onClick, { signal });
  container.addEventListener("submit", (event) => event.preventDefault(), { signal });
  container.addEventListener("input", onInput, { signal });

  return {
    draw,
    guardDoubleTap,
    forgetAnnouncements: () => liveRegion.replaceChildren(),
    /** @param {string} text */
    announce(text) {
      // Each is a line of its own, so that none is lost when two come quickly, and a repeat is spoken again.
      liveRegion.append(Object.assign(document.createElement("p"), { textContent: text }));
      while (liveRegion.childElementCount > SPOKEN_LINES) liveRegion.firstChild?.remove();
    },
    /** @param {number} mostBytes */
    async chosenFile(mostBytes) {
      const input = /** @type {HTMLInputElement & { files: FileList }} */ (find("input[type=file]"));
      const bytes = await input.files[0].slice(0, mostBytes).arrayBuffer();
      input.value = "";
      return new Uint8Array(bytes);
    },
    unmount() {
      listening.abort();
      liveRegion.remove();
      guard.remove();
    },
  };
}

/**
 * Copies text to the clipboard, and resolves to whether the browser allowed it.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * Opens the system's share sheet. It resolves to false if the system refuses, but not if the player closes the sheet.
 * @param {string} text
 */
export function share(text) {
  return navigator.share({ text }).then(
    () => true,
    ({ name }) => name === "AbortError",
  );
}

/** Returns the routes that the current history entry holds, and the fragment of its address. */
export function readEntry() {
  // Decoding a form value never fails, as decodeURI can.
  const address = new URLSearchParams(`f=${location.hash.slice(1).replaceAll("&", "%26")}`).get("f");
  return [history.state?.fritzTrail ?? [], address];
}

/** Returns whether Back would skip a history entry that is pushed now, as Safari's does without a recent tap. */
export const wouldSkipAPush = () =>
  navigator.vendor.startsWith("Apple") && navigator.userActivation?.isActive === false;

/**
 * Adds a history entry, or replaces the current one. Returns false if the browser refuses, as Safari does after many.
 * @param {"pushState" | "replaceState"} method
 * @param {string[]} fritzTrail
 * @param {string} address
 */
export function writeEntry(method, fritzTrail, address) {
  const fragment = address && `#${encodeURI(address).replaceAll("+", "%2B")}`;
  try {
    history[method]({ fritzTrail }, "", location.href.split("#")[0] + fragment);
    return true;
  } catch {
    return false;
  }
}

/**
 * Saves bytes as a file on the player's device.
 * @param {string} name
 * @param {BlobPart} bytes
 */
export function download(name, bytes, type = "application/json") {
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Saves a page of the site as a file, and resolves to whether that worked, which a plain link cannot tell.
 * @param {string} path
 */
export async function downloadFromSite(path) {
  const bytes = await fetch(path)
    .then((response) => (response.ok ? response.arrayBuffer() : null))
    .catch(() => null);
  if (bytes) download(path, bytes, "text/html");
  return Boolean(bytes);
}

/**
 * Defines <fritz-game> on the site's own page, where it uses the Python that is already running.
 * @param {MakePythonElement} Element
 */
export async function defineElement(Element) {
  const { usePython } = await import(new URL("embed.js", document.baseURI).href);
  usePython(Element);
}

/** @type {Promise<WakeLockSentinel | null> | null} */
let wakeLock = null;

function lockScreen() {
  wakeLock?.then((lock) => lock?.release());
  wakeLock = document.hidden ? null : navigator.wakeLock?.request("screen").catch(() => null);
}

/**
 * Keeps the screen switched on, or lets it sleep again.
 * @param {boolean} wanted
 */
export function keepAwake(wanted) {
  // The browser lets go of the lock whenever the tab is hidden.
  if (wanted) {
    document.addEventListener("visibilitychange", lockScreen);
    return lockScreen();
  }
  document.removeEventListener("visibilitychange", lockScreen);
  wakeLock?.then((lock) => lock?.release());
  wakeLock = null;
}
