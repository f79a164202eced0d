// A site that has moved. A browser refuses a service worker that is redirected, so the stored copy would stay in charge
// for ever if it did not find out. Nothing of the player's leaves before `sendLuggage`.
const PLAIN = { cache: "no-store", credentials: "omit", referrerPolicy: "no-referrer" };

/** The query with which a request goes past worker.js, and so follows the server's redirect. */
const PAST_THE_WORKER = "?moved";
const LUGGAGE_PATIENCE_MS = 30_000;

/**
 * Null, or where the site at `home` now is: `link` leads there, and takes a fragment along. `address` is for showing,
 * and is "" if the servers do not let us read it.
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
  active.postMessage("is-redirected", [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

// A picture loads without CORS.
function isPicture(url) {
  return new Promise((resolve) => {
    const picture = Object.assign(new Image(), { referrerPolicy: "no-referrer", src: url });
    picture.onload = picture.onerror = ({ type }) => resolve(type === "load");
  });
}

/** At the new home, the query that led there must go: with it, a reload would need the network. */
export function tidyAddress() {
  if (location.search === PAST_THE_WORKER) history.replaceState(history.state, "", location.pathname + location.hash);
}

/**
 * Open the new home in a tab, and hand it `pack()` when it asks. No game is ever part of an address.
 * The ticket is known only to the page at the end of the link, not to a site that the tab goes on to.
 */
export function sendLuggage({ link }, pack) {
  const ticket = crypto.randomUUID();
  const tab = open(`${link}#arrive/${ticket}`);
  if (!tab) return false;
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== tab || data?.fritz !== "luggage-wanted" || data.ticket !== ticket) return;
    tab.postMessage({ fritz: "luggage", ticket, export: pack() }, origin);
  });
  return true;
}

/** What the tab that opened this one sends for the ticket, or undefined. */
export function fetchLuggage(ticket, mostBytes) {
  return new Promise((resolve) => {
    if (!globalThis.opener || opener.closed) return resolve();
    addEventListener("message", ({ source, origin, data }) => {
      if (source !== opener || data?.fritz !== "luggage" || data.ticket !== ticket) return;
      if (typeof data.export !== "string") return resolve();
      resolve({ sender: origin, bytes: new TextEncoder().encode(data.export.slice(0, mostBytes)) });
    });
    opener.postMessage({ fritz: "luggage-wanted", ticket }, "*");
    setTimeout(resolve, LUGGAGE_PATIENCE_MS);
  });
}
