// This module fits a <fritz-game> into its page: the page's colour scheme, its keyboard and the element's children.

const GAME_KEYS = /^[1-6hjnprsux?]$/i;
const PICTURES = "img, picture, svg, noscript";

/**
 * Calls `follow` with "light" or "dark", now and whenever the page's text changes colour.
 * Few dark pages declare a `color-scheme`, but all of them have light text.
 * @param {HTMLElement} probe Its styles put the page's text colour, as sRGB, into its outline.
 * @param {(scheme: string) => void} follow
 */
export function watchScheme(probe, follow) {
  function look() {
    const { outlineColor } = getComputedStyle(probe);
    const [red, green, blue] = outlineColor.match(/-?[\d.]+(e-\d+)?/g)?.map(Number) ?? [];
    const white = outlineColor.startsWith("rgb") ? 255 : 1;
    follow(0.3 * red + 0.6 * green + 0.1 * blue > 0.55 * white ? "dark" : "light");
  }
  probe.addEventListener("transitionend", look);
  probe.addEventListener("animationstart", look); // A page's colours can change while the element is hidden.
  return look;
}

/**
 * Keeps the game's keys from the page's shortcuts, also when they do nothing just now. A dialog keeps all but Tab.
 * @param {HTMLElement} live
 */
export function keepKeys(live) {
  /** @param {KeyboardEvent} event */
  function keep(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Tab") return;
    if (GAME_KEYS.test(event.key) || live.querySelector("#dialog-title")) event.stopPropagation();
  }
  live.addEventListener("keydown", keep);
  live.addEventListener("keypress", keep);
  live.addEventListener("keyup", keep);
}

/**
 * Returns whether a child is a picture, perhaps in a link or a paragraph, or is only white space.
 * @param {Node} node
 */
function isPicture(node) {
  const isBlank = !node.textContent?.trim();
  if (node.nodeType === Node.TEXT_NODE) return isBlank;
  const child = /** @type {Element} */ (node);
  return child.matches(PICTURES) || (isBlank && child.matches("a, p") && child.querySelector(PICTURES) !== null);
}

/**
 * Lets a child that is only a picture stand in for the game. Other children stay in sight below it, since after an
 * unclosed tag they are the rest of the page.
 * @param {HTMLSlotElement} slot
 * @param {HTMLElement} standIn
 */
export function placeChildren(slot, standIn) {
  const root = /** @type {ShadowRoot} */ (slot.getRootNode());
  function place() {
    const parent = slot.assignedNodes().every(isPicture) ? standIn : root;
    if (slot.parentNode !== parent) parent.append(slot);
  }
  slot.addEventListener("slotchange", place);
  place();
}
