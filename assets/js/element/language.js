// This module finds the language of a <fritz-game>, and words what it says when it cannot start.

import { load } from "../runtime/files.js";
import { translator } from "../runtime/messages.js";
import { whyScriptFails } from "../runtime/script-failure.js";
import { tooOld } from "../runtime/too-old.js";

/** @type {Map<string, Promise<Uint8Array>>} */
const languageFiles = new Map();

/**
 * Returns the nearest `lang` attribute, looking through shadow roots too.
 * @param {Element} element
 * @param {MutationObserver} watch It is set to observe each root on the way.
 */
export function langOf(element, watch) {
  for (let inner = element; inner; inner = /** @type {ShadowRoot} */ (inner.getRootNode()).host) {
    watch.observe(inner.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
    const holder = inner.closest("[lang]");
    if (holder) return holder.getAttribute("lang");
  }
  return "";
}

/**
 * Resolves to a language's code and file. If the download fails it gives English, which is better than no game.
 * @param {string} code
 * @returns {Promise<[string, Uint8Array | null]>}
 */
export async function fetchLanguage(code) {
  if (code === "en" || tooOld()) return ["en", null];
  if (!languageFiles.has(code)) languageFiles.set(code, load(`language/${code}.json`));
  try {
    return [code, (await languageFiles.get(code)) ?? null];
  } catch {
    languageFiles.delete(code);
    return ["en", null];
  }
}

/**
 * Returns why this browser cannot run the game, or "" if it can.
 * @param {string} [language]
 */
export function whatIsMissing(language) {
  const _ = translator(language);
  if (tooOld()) return tooOld(language);
  return typeof WebAssembly === "object" ? "" : _("It needs WebAssembly, which this browser lacks or blocks.");
}

/**
 * Resolves to one line that tells a reader why the game could not start.
 * @param {Failure} error
 * @param {string} language
 */
export async function causeOf(error, language) {
  const known = whatIsMissing(language) || error?.describe?.(translator(language));
  const cause = known || (error?.url && (await whyScriptFails(error.url, language))) || (error?.message ?? error);
  return String(cause).trim().split("\n").pop() ?? "";
}
