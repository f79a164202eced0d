// The styles and the typeface of a <fritz-game>, in whichever document it stands.
import { address } from "../runtime/runtime.js";

// The build puts fritz/features/embed/shell.css here, so that an element has its size before anything else arrives.
export const SHELL_STYLES = "fritz:shell.css";
const TYPEFACE = "Fritz Sans";

const sheets = new WeakMap();

// A style sheet serves only the document that it was made for.
export function sheetOf(styles, page) {
  if (!sheets.has(page)) {
    sheets.set(page, new Map());
    registerTextSize(page);
  }
  const made = sheets.get(page);
  if (!made.has(styles)) made.set(styles, new page.defaultView.CSSStyleSheet()).get(styles).replaceSync(styles);
  return made.get(styles);
}

// As a registered length, 1.1em is worked out where the host sets it, and not again at every use.
function registerTextSize({ defaultView: { CSS } }) {
  try {
    CSS.registerProperty?.({ name: "--fritz-text-size", syntax: "<length>", inherits: true, initialValue: "16px" });
  } catch {
    // Another copy of this file has registered it.
  }
}

// A shadow root cannot have a typeface of its own.
export function addTypeface({ fonts, defaultView: { FontFace } }) {
  if ([...fonts].some(({ family }) => family.includes(TYPEFACE))) return;
  for (const name of ["latin-ext.woff2", "latin.woff2"]) {
    fonts.add(new FontFace(TYPEFACE, `url(${address(name)})`, { weight: "200 800", display: "swap" }));
  }
}

// Where light-dark() is unknown, a host's colours are lowered as the build lowers ours.
export function lowerHostColours(element, surface) {
  if (CSS.supports("color", "light-dark(red, red)")) return;
  for (const name of new Set(SHELL_STYLES.match(/--fritz-[\w-]+/g))) {
    const value = getComputedStyle(element).getPropertyValue(name).trim();
    const [, light, dark] = value.match(/^light-dark\(((?:[^,(]|\([^)]*\))+),(.+)\)$/is) ?? [];
    surface.style.setProperty(name, light ? `var(--lightningcss-light,${light}) var(--lightningcss-dark,${dark})` : "");
  }
}
