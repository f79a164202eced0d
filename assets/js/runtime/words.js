// The few messages that are needed before Python runs. Every browser must be able to read this file's syntax.

/** The build fills this in: by code, each language's own `name` and its `messages`. */
export var LANGUAGES = "fritz:languages";

/** The code that serves a tag such as "de-AT", "SV" or "sv_FI", or "" if we have none. */
export function languageFor(tag) {
  var codes = Object.keys(LANGUAGES);
  var parts = typeof tag === "string" ? tag.trim().toLowerCase().split(/[-_]/) : [];
  var first = parts[0];
  for (; parts.length; parts.pop()) {
    var same = codes.filter(function (code) { return code.toLowerCase() === parts.join("-"); });
    if (same.length) return same[0];
  }
  return codes.filter(function (code) { return code.split("-")[0] === first; })[0] || "";
}

/** The code for the first of these tags that we can serve, or else English. */
export function chooseLanguage(wanted) {
  return wanted.map(languageFor).filter(Boolean)[0] || "en";
}

/** The `_` of a language. With none, it is that of the page's `lang`. */
export function translator(language) {
  var messages = LANGUAGES[chooseLanguage([language || document.documentElement.lang])].messages;
  return function (message, places) {
    var translated = Object.prototype.hasOwnProperty.call(messages, message) ? messages[message] : message;
    return places ? translated.replace(/\{(\w+)\}/g, function (place, name) { return places[name]; }) : translated;
  };
}

/** A message in the language of the page's `lang`, with its places filled. It must be one literal, for Babel. */
export function _(message, places) {
  return translator()(message, places);
}
