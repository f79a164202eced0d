// This module translates the few messages that are needed before Python runs.
// start/old-page.js imports it, so it uses only what esbuild can rewrite for ES5: no `const` and no `let`.

/**
 * Returns the code of our language that serves a tag such as "de-AT", "SV" or "sv_FI", or "" if we have none.
 * @param {unknown} tag
 */
function languageFor(tag) {
  var codes = Object.keys(LANGUAGES);
  var parts = typeof tag === "string" ? tag.trim().toLowerCase().split(/[-_]/) : [];
  var first = parts[0];
  var same;
  for (; parts.length; parts.pop()) {
    same = codes.filter((code) => code.toLowerCase() === parts.join("-"));
    if (same.length) return same[0];
  }
  return codes.filter((code) => code.split("-")[0] === first)[0] || "";
}

/**
 * Returns the code for the first of these tags that we can serve, or else that of English.
 * @param {unknown[]} wanted
 */
export function chooseLanguage(wanted) {
  return wanted.map(languageFor).filter(Boolean)[0] || "en";
}

/**
 * Returns the function that translates into a language. The default is the page's `lang`.
 * @param {string} [language]
 * @returns {Translate}
 */
export function translator(language) {
  var messages = LANGUAGES[chooseLanguage([language || document.documentElement.lang])].messages;
  return (message, places) => {
    var translated = typeof messages[message] === "string" ? messages[message] : message;
    return places ? translated.replace(/\{(\w+)\}/g, (_place, name) => String(places[name])) : translated;
  };
}

/**
 * Translates a message into the page's `lang`, and fills its places. Babel finds only a message that is one literal.
 * @type {Translate}
 */
export function _(message, places) {
  return translator()(message, places);
}
