// This module finds out that the site has moved. A browser refuses a service worker that is redirected, so the stored
// copy would otherwise stay in charge for ever. Nothing of the player's leaves before `sendExport` is called.

/** @typedef {{ address: string, link: string }} NewHome */

/** @type {RequestInit} */
const PLAIN = { cache: "no-store", credentials: "omit", referrerPolicy: "no-referrer" };

/** A request with this query goes past worker.js, and so follows the server's redirect. */
const PAST_THE_WORKER = "?moved";
const EXPORT_TIMEOUT_MS = 30_000;

/**
 * Resolves to where the site has moved, or to null. The `link` leads there, and takes a fragment along.
 * The `address` is for showing, and is "" if the servers do not let us read it.
 * @param {string} home
 * @returns {Promise<NewHome | null>}
 */
export async function findNewHome(home) {
  if (!(await isRedirected())) return null;
  // A redirect can also lead to a login, or to a site that is not up yet. It is a move if the game is at its end.
  const link = home + PAST_THE_WORKER;
  const page = await fetch(link, PLAIN).catch(() => null);
  if (!page) return (await isPicture(`${home}icon.svg${PAST_THE_WORKER}=${Date.now()}`)) ? { address: "", link } : null;
  const address = new URL(".", page.url).href;
  const isTheGame = page.ok && (await page.text().catch(() => "")).includes("fritzShell");
  return isTheGame && address !== home ? { address, link: address } : null;
}

// The worker asks, so that being offline puts no error in the page's console.
async function isRedirected() {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  active?.postMessage("is-redirected", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/**
 * Resolves to whether a picture loads from this address, which needs no CORS header.
 * @param {string} url
 */
function isPicture(url) {
  return new Promise((resolve) => {
    const picture = Object.assign(new Image(), { referrerPolicy: "no-referrer", src: url });
    picture.onload = () => resolve(true);
    picture.onerror = () => resolve(false);
  });
}

/** Takes the query that led to the new home out of the address. With it, a reload would need the network. */
export function tidyAddress() {
  if (location.search === PAST_THE_WORKER) history.replaceState(history.state, "", location.pathname + location.hash);
}

/**
 * Opens the new home in a tab, and hands it an export when it asks. No game is ever part of an address.
 * The ticket is known only to the page at the end of the link, not to a site that the tab goes on to.
 * @param {NewHome} newHome
 * @param {() => string} makeExport
 */
export function sendExport({ link }, makeExport) {
  const ticket = crypto.randomUUID();
  const tab = open(`${link}#arrive/${ticket}`);
  if (!tab) return false;
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== tab || data?.fritz !== "luggage-wanted" || data.ticket !== ticket) return;
    tab.postMessage({ fritz: "luggage", ticket, export: makeExport() }, origin);
  });
  return true;
}

/**
 * Resolves to the export that the tab which opened this one sends for the ticket, or to undefined.
 * @param {string} ticket
 * @param {number} mostBytes
 * @returns {Promise<{ sender: string, bytes: Uint8Array } | undefined>}
 */
export function receiveExport(ticket, mostBytes) {
  return new Promise((resolve) => {
    if (!globalThis.opener || opener.closed) return resolve(undefined);
    addEventListener("message", ({ source, origin, data }) => {
      if (source !== opener || data?.fritz !== "luggage" || data.ticket !== ticket) return;
      if (typeof data.export !== "string") return resolve(undefined);
      resolve({ sender: origin, bytes: new TextEncoder().encode(data.export.slice(0, mostBytes)) });
    });
    opener.postMessage({ fritz: "luggage-wanted", ticket }, "*");
    setTimeout(resolve, EXPORT_TIMEOUT_MS);
  });
}
