// The language of a <fritz-game>, and what it says when it cannot start.
import { faultOf } from "../runtime/fault.js";
import { load } from "../runtime/runtime.js";
import { tooOld } from "../runtime/too-old.js";
import { translator } from "../runtime/words.js";

const languageFiles = new Map();

/** The nearest `lang`, through shadow roots too. `watch` is set to observe each root on the way. */
export function langOf(element, watch) {
  for (let inner = element; inner; inner = inner.getRootNode().host) {
    watch.observe(inner.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
    const holder = inner.closest("[lang]");
    if (holder) return holder.getAttribute("lang");
  }
  return "";
}

/** The arguments of Python's `speak`. A game in English is better than none, so that stands in for a failed download. */
export async function fetchLanguage(code) {
  if (code === "en" || tooOld()) return ["en", null];
  if (!languageFiles.has(code)) languageFiles.set(code, load(`language/${code}.json`));
  try {
    return [code, await languageFiles.get(code)];
  } catch {
    languageFiles.delete(code);
    return ["en", null];
  }
}

/** What this browser lacks, or "". */
export function obstacle(language) {
  const _ = translator(language);
  if (tooOld()) return tooOld(language);
  return typeof WebAssembly === "object" ? "" : _("It needs WebAssembly, which this browser lacks or blocks.");
}

export async function causeOf(error, language) {
  const known = obstacle(language) || error?.words?.(translator(language));
  const cause = known || (error?.url && (await faultOf(error.url, language))) || (error?.message ?? error);
  return String(cause).trim().split("\n").pop();
}
