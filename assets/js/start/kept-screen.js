// The screen that a player left, as Python drew it, for the next visit's first paint. It is only a cache.
// Its key lies outside the site's prefix, which is all that an export holds or an import can write.
const QUIET_MS = 300;

const keyOf = (prefix) => prefix.replace("fritz:", "fritz-screen:");

/** Changes with the build, the language, the local date, and the text of each stored key that starts as one of these. */
function stampOf({ prefix, edition }, madeFrom) {
  const keys = Object.keys(localStorage).filter((key) => madeFrom.some((start) => key.startsWith(prefix + start)));
  const texts = [edition, ...keys.sort().flatMap((key) => [key, localStorage.getItem(key)])];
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

/** The markup that was kept for this address, or "" if anything that it shows may have changed. */
export function keptScreen(shell, address) {
  try {
    const kept = JSON.parse(localStorage.getItem(keyOf(shell.prefix)));
    return kept.address === address && kept.stamp === stampOf(shell, kept.madeFrom) ? `${kept.markup}` : "";
  } catch {
    return "";
  }
}

/** Returns what to call after each drawing. `describe` gives the address, the markup and its keys, or nothing. */
export function keepScreens(shell, describe) {
  let timer;
  function write() {
    const [address, markup, madeFrom] = describe() ?? [];
    try {
      localStorage.removeItem(keyOf(shell.prefix));
      const kept = markup && { address, madeFrom, stamp: stampOf(shell, madeFrom), markup };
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
