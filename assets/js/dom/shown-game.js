// A tab that is in sight holds a lock for the game that it shows, so that the other tabs can tell.
let shown = "";
let release = () => {};
/** @type {Promise<unknown> | undefined} */
let released;

/** @param {string} gameId */
const lockName = (gameId) => `fritz-shown:${gameId}`;

function holdLock() {
  release();
  if (!shown || document.hidden) return;
  const held = new Promise((resolve) => (release = () => resolve(null)));
  const name = lockName(shown);
  released = Promise.all([released, navigator.locks?.request(name, { mode: "shared" }, () => held).catch(() => {})]);
}

/**
 * Says which game this tab shows, or with "" that it shows none.
 * @param {string} gameId
 */
export function showGame(gameId) {
  shown = gameId;
  document.addEventListener("visibilitychange", holdLock);
  holdLock();
}

/**
 * Returns whether any tab that is in sight shows this game.
 * @param {string} gameId
 */
export async function isGameShown(gameId) {
  if (shown === gameId && !document.hidden) return true;
  if (!shown || document.hidden) await released; // Our own lock must have gone, or it would count.
  const locks = await navigator.locks?.query().catch(() => null);
  return Boolean(locks?.held?.some(({ name }) => name === lockName(gameId))) || (shown === gameId && !document.hidden);
}
