// start/old-page.js imports this module, so it uses only what esbuild can rewrite for ES5: no `const` and no `let`.
import { translator } from "./messages.js";

/**
 * Returns the message for a browser that is too old, or "" in one that can run the game.
 * @param {string} [language]
 */
export function tooOld(language) {
  var _ = translator(language);
  // Of all that we need, these were the last to arrive in Safari, in Firefox and in Chrome.
  var isRecent =
    "DecompressionStream" in window &&
    "adoptedStyleSheets" in document &&
    "inert" in HTMLElement.prototype &&
    CSS.supports("container-type", "size");
  return isRecent ? "" : _("This browser is too old. The game needs Safari 16.4, Chrome 112, Firefox 112 or later.");
}
