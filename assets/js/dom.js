// The DOM chores that are many small calls, and so cheaper here than across the bridge from Python:
// patching in new markup, keeping the focus, and passing on events. Nothing here knows a game.
import { patcher } from "./patch.js";

const FIELDS = "input:not([type=radio]), textarea, select";
const SPOKEN_LINES = 4;
const DOUBLE_TAP_MS = 350;

/** The key as the game names it. Where a layout has no Latin letter or no digit there, its place decides. */
function keyOf({ key, code, shiftKey }) {
  const isForeign = key === "Dead" || /^[^\0-\x7f]+$/.test(key);
  if (key !== "?" && /^Digit/.test(code) && !/^\d$/.test(key)) return code.at(-1);
  if (isForeign && /^Key/.test(code)) return code.at(-1).toLowerCase();
  return isForeign && shiftKey && code === "Slash" ? "?" : key;
}

function fieldAfter(field) {
  const fields = [...(field.form?.querySelectorAll(FIELDS) ?? [])];
  return fields[fields.indexOf(field) + 1];
}

/** Let Python draw into `container`. It gets taps and fields from there, and the keys that reach `keyboard`. */
export function mount(container, keyboard, tap, press, fill) {
  const root = container.getRootNode();
  const ownsPage = keyboard === document;
  const listening = new AbortController();
  const find = (selector) => container.querySelector(selector);
  const control = (action) => action && find(`[data-do="${CSS.escape(action)}"]:not(.off, .veil, [inert] *)`);
  const voice = Object.assign(document.createElement("div"), { className: "unseen" });
  voice.setAttribute("aria-live", "polite");
  container.after(voice);
  let dialogOpener = "";
  const guard = Object.assign(document.createElement("div"), { className: "tap-guard" });
  guard.addEventListener("mousedown", (event) => event.preventDefault()); // The focus stays where it is.
  let lastTap = { time: -Infinity };
  let lifting;
  const patch = patcher(container);

  function draw(markup) {
    const focused = root.activeElement;
    const action = focused?.dataset?.do;
    const [screen, dialog] = [find("[data-screen]")?.dataset.screen, find("#dialog-title")?.textContent];
    const mayMoveFocus = ownsPage || container.contains(focused);
    patch(markup);

    const newScreen = screen !== find("[data-screen]")?.dataset.screen;
    const heading = find("#dialog-title");
    if (newScreen && ownsPage) scrollTo(0, 0);
    if (heading && !dialog) dialogOpener = action;
    if (!mayMoveFocus) return;
    if (heading) {
      if (heading.textContent !== dialog || !find(".overlay").contains(root.activeElement)) focus(firstField() ?? heading);
    } else if (newScreen) {
      focusMain();
    } else if (dialog) {
      focus(control(dialogOpener) ?? mainControl());
    } else if (container.contains(focused) ? isSpent(focused, action) : focused !== document.body) {
      focus(control(action) ?? mainControl());
    }
  }

  // The second half of a double tap lands on a patch over the first, and not on whatever has come to lie there.
  function guardDoubleTap() {
    const left = () => DOUBLE_TAP_MS - (performance.now() - lastTap.time);
    if (left() <= 0 || guard.isConnected) return;
    Object.assign(guard.style, { left: `${lastTap.x}px`, top: `${lastTap.y}px` });
    container.after(guard);
    clearTimeout(lifting); // An earlier tap's timer would lift this guard too soon.
    queueMicrotask(() => (lifting = setTimeout(() => guard.remove(), left())));
  }

  // Patching can give a control's element to another action, which Enter must not then set off.
  const isSpent = (element, action) => element.matches(".off") || element.dataset.do !== action;
  const firstField = () => find(".dialog form :is(.name-field, textarea)");
  const mainControl = () => find("[data-main]") ?? find("h1") ?? find("button");
  const focus = (element) => element?.focus({ preventScroll: true });
  const focusMain = () => focus(mainControl());

  // Enter presses the focused control as usual, unless that would only take back what is ready to be confirmed.
  function enterIsNative(target) {
    if (!target.matches("button, a, summary, input")) return false;
    return !(target.matches("[aria-pressed=true], .slot") && control("confirm"));
  }

  function onKey(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || !key) return;
    if (target.matches?.(FIELDS) && key !== "Escape") {
      const next = key === "Enter" && target.matches("input") && fieldAfter(target);
      if (next || (key === "Enter" && event.repeat)) event.preventDefault();
      if (next && !event.repeat) next.focus();
      return;
    }
    if (event.repeat && !key.startsWith("Arrow")) return key === "Enter" && event.preventDefault();
    if (key === "Enter" && target.matches && enterIsNative(target)) return;
    if (!press(keyOf(event))) return;
    event.preventDefault();
    if (!ownsPage) event.stopPropagation();
    if (key !== "Escape" && !find("#dialog-title") && find(".dock [data-main]")) focusMain();
  }

  function onClick(event) {
    const pressed = event.target.closest("[data-do]");
    if (!pressed) return;
    event.preventDefault();
    if (event.detail) {
      // The page's guard is fixed to the window. In an element, it lies within the container's parent.
      const { left, top } = ownsPage ? { left: 0, top: 0 } : container.parentNode.getBoundingClientRect();
      lastTap = { time: Infinity, x: event.clientX - left, y: event.clientY - top };
      guard.remove();
    }
    try {
      tap(pressed.dataset.do);
    } finally {
      // The guard counts from the answer, which on a slow phone can take longer than a double tap.
      lastTap.time = Math.min(lastTap.time, performance.now());
    }
    if (pressed.matches(".shows-board")) scrollTo(0, 0);
  }

  const { signal } = listening;
  // The first screen may be drawn while the page still hides it, and what is hidden takes no focus.
  if (ownsPage) document.addEventListener("fritz-ready", () => focus(firstField() ?? find("#dialog-title")), { signal });
  keyboard.addEventListener("keydown", onKey, { signal });
  container.addEventListener("click", onClick, { signal });
  container.addEventListener("submit", (event) => event.preventDefault(), { signal });
  container.addEventListener("input", ({ target }) => fill(target.name, target.value), { signal });

  return {
    draw,
    guardDoubleTap,
    forgetAnnouncements: () => voice.replaceChildren(),
    announce(text) {
      // Each is a line of its own, so that none is lost when two come quickly, and a repeat is spoken again.
      voice.append(Object.assign(document.createElement("p"), { textContent: text }));
      while (voice.childElementCount > SPOKEN_LINES) voice.firstChild.remove();
    },
    async chosenFile(mostBytes) {
      const input = find("input[type=file]");
      const bytes = await input.files[0].slice(0, mostBytes).arrayBuffer();
      input.value = "";
      return new Uint8Array(bytes);
    },
    unmount() {
      listening.abort();
      voice.remove();
      guard.remove();
    },
  };
}

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** False if the system refuses. Closing the share sheet is no refusal. */
export function share(text) {
  return navigator.share({ text }).then(() => true, ({ name }) => name === "AbortError");
}

/** The trail that this entry of the history holds, and its fragment, decoded as a form value is: that never fails. */
export function readEntry() {
  const address = new URLSearchParams(`f=${location.hash.slice(1).replaceAll("&", "%26")}`).get("f");
  return [history.state?.fritzTrail ?? [], address];
}

export const wouldSkipAPush = () => navigator.vendor.startsWith("Apple") && navigator.userActivation?.isActive === false;

export function writeEntry(method, fritzTrail, address) {
  const fragment = address && `#${encodeURI(address).replaceAll("+", "%2B")}`;
  try {
    history[method]({ fritzTrail }, "", location.href.split("#")[0] + fragment);
  } catch {
    // Safari refuses more than a hundred in a few seconds, as when a review is stepped through with a key held down.
  }
}

export function download(name, bytes, type = "application/json") {
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Unlike a link to the file, this can tell that it failed. */
export async function downloadFromSite(path) {
  const bytes = await fetch(path).then((response) => response.ok && response.arrayBuffer()).catch(() => null);
  if (bytes) download(path, bytes, "text/html");
  return Boolean(bytes);
}

/** `Element` is the Python side of a <fritz-game>, in the runtime that is already there. */
export async function defineElement(Element) {
  const { usePython } = await import(new URL("embed.js", document.baseURI).href);
  usePython(Element);
}

let wakeLock = null;

function lockScreen() {
  wakeLock?.then((lock) => lock?.release());
  wakeLock = document.hidden ? null : navigator.wakeLock?.request("screen").catch(() => null);
}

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
