// This module gives a <fritz-game> its styles and its typeface, in whichever document it is.
import { address } from "../runtime/files.js";

const TYPEFACE = "Fritz Sans";

/** @typedef {Window & typeof globalThis} View */

/** @type {WeakMap<Document, Map<string, CSSStyleSheet>>} */
const sheets = new WeakMap();

/**
 * Returns a style sheet for a window's document. A sheet serves only the document that it was made for.
 * @param {string} styles
 * @param {View} view
 */
export function sheetOf(styles, view) {
  const made = sheets.get(view.document) ?? new Map();
  if (!made.size) registerTextSize(view);
  if (!made.has(styles)) made.set(styles, new view.CSSStyleSheet()).get(styles).replaceSync(styles);
  sheets.set(view.document, made);
  return made.get(styles);
}

/**
 * Makes --fritz-text-size a length, so that 1.1em is worked out where the host sets it, and not again at every use.
 * @param {View} view
 */
function registerTextSize({ CSS }) {
  try {
    CSS.registerProperty?.({ name: "--fritz-text-size", syntax: "<length>", inherits: true, initialValue: "16px" });
  } catch {
    // Another copy of this file has registered it.
  }
}

/**
 * Adds the typeface to a window's document, since a shadow root cannot have a typeface of its own.
 * @param {View} view
 */
export function addTypeface({ document: { fonts }, FontFace }) {
  if ([...fonts].some(({ family }) => family.includes(TYPEFACE))) return;
  for (const name of ["latin-ext.woff2", "latin.woff2"]) {
    fonts.add(new FontFace(TYPEFACE, `url(${address(name)})`, { weight: "200 800", display: "swap" }));
  }
}

/**
 * Rewrites the host page's light-dark() colours as the build rewrites ours, in a browser that lacks that function.
 * @param {Element} element
 * @param {HTMLElement} surface
 */
export function rewriteHostColours(element, surface) {
  if (CSS.supports("color", "light-dark(red, red)")) return;
  for (const name of new Set(PLACEHOLDER_STYLES.match(/--fritz-[\w-]+/g))) {
    const value = getComputedStyle(element).getPropertyValue(name).trim();
    const [, light, dark] = value.match(/^light-dark\(((?:[^,(]|\([^)]*\))+),(.+)\)$/is) ?? [];
    surface.style.setProperty(name, light ? `var(--lightningcss-light,${light}) var(--lightningcss-dark,${dark})` : "");
  }
}
