// While Python starts, the page shows a saved copy of the last screen's HTML. This module keeps that copy, as a cache.
// Its key lies outside the site's prefix, which is all that an export holds or an import can write.
const QUIET_MS = 300;

/** @param {string} prefix */
const keyOf = (prefix) => prefix.replace("fritz:", "fritz-screen:");

/**
 * Returns a text that changes with the build, the language, the local date and the stored values that a screen shows.
 * @param {Shell} shell
 * @param {string[]} madeFrom The screen shows the values whose keys start with one of these.
 */
function fingerprintOf({ prefix, edition }, madeFrom) {
  const shown = Object.keys(localStorage).filter((key) => madeFrom.some((start) => key.startsWith(prefix + start)));
  // The archive is too long to read, and its totals stand for it.
  const keys = shown.filter((key) => !key.startsWith(`${prefix}old:`) && !key.startsWith(`${prefix}result:`));
  const texts = [edition, ...keys.sort().flatMap((key) => [key, localStorage.getItem(key) ?? ""])];
  let [low, high] = [0, 0];
  for (const text of texts) {
    for (let at = 0; at < text.length; at += 1) {
      low = Math.imul(low ^ text.charCodeAt(at), 16777619);
      high = Math.imul(high + low, 1540483477) ^ (low >>> 15);
    }
    high ^= text.length;
  }
  return [document.documentElement.lang, new Date().toDateString(), low, high].join();
}

/**
 * Returns the markup that was saved for this address, or "" if anything that it shows may have changed.
 * @param {Shell} shell
 * @param {string} address
 */
export function keptScreen(shell, address) {
  try {
    const kept = JSON.parse(localStorage.getItem(keyOf(shell.prefix)) ?? "{}");
    return kept.address === address && kept.stamp === fingerprintOf(shell, kept.madeFrom) ? `${kept.markup}` : "";
  } catch {
    return "";
  }
}

/**
 * Returns the function to call after each drawing. It saves the screen once the page has been quiet for a moment.
 * @param {Shell} shell
 * @param {DescribeScreen} describe
 */
export function keepScreens(shell, describe) {
  let timer = 0;
  function write() {
    const [address, markup, madeFrom] = describe() ?? ["", "", []];
    try {
      localStorage.removeItem(keyOf(shell.prefix));
      const kept = markup && { address, madeFrom, stamp: fingerprintOf(shell, madeFrom), markup };
      if (kept) localStorage.setItem(keyOf(shell.prefix), JSON.stringify(kept));
    } catch {
      // Storage is full or blocked, and the next visit does without.
    }
  }
  return () => {
    clearTimeout(timer);
    timer = setTimeout(() => (globalThis.requestIdleCallback ?? setTimeout)(write), QUIET_MS);
  };
}
