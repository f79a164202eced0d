// Every browser must be able to read this file's syntax.
import { translator } from "./words.js";

/** What to tell a browser that is too old, or "" for one that will do. */
export function tooOld(language) {
  var _ = translator(language);
  // The last of what we need to arrive in Safari, in Firefox and in Chrome.
  var isRecent = "adoptedStyleSheets" in document && "inert" in HTMLElement.prototype
    && CSS.supports("container-type", "size");
  return isRecent ? "" : _("This browser is too old. The game needs Safari 16.4, Chrome 112, Firefox 112 or later.");
}
