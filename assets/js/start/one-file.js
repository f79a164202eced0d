// This script is inside the one-file game. It turns the files that the page holds into blobs, for imports and links.

/** @type {Map<string, { blob: Blob, url: string }>} */
const files = new Map();

/** Unpacks every file, and maps its address under ONE_FILE_ROOT to its blob. */
async function unpackAll() {
  await Promise.all([...document.scripts].filter(({ dataset }) => dataset.path).map(unpack));
  const imports = Object.fromEntries([...files].map(([path, { url }]) => [ONE_FILE_ROOT + path, url]));
  const map = Object.assign(document.createElement("script"), { type: "importmap" });
  map.textContent = JSON.stringify({ imports });
  document.head.append(map);
  followLinks(document, "");
}

/** @param {HTMLScriptElement} holder */
async function unpack(holder) {
  const { text, dataset } = holder;
  holder.remove();
  const packed = Uint8Array.fromBase64?.(text) ?? (await (await fetch(`data:;base64,${text}`)).arrayBuffer());
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const blob = new Blob([await new Response(stream).arrayBuffer()], { type: dataset.type });
  files.set(dataset.path ?? "", { blob, url: URL.createObjectURL(blob) });
}

/**
 * Returns the path that a relative address means on the page at `from`, or null for any other address.
 * @param {string} address
 * @param {string} from
 */
function resolve(address, from) {
  if (/^([a-z][a-z0-9+.-]*:|#|\/)/i.test(address)) return null;
  return new URL(address, `file:///${from}`).pathname.slice(1);
}

/**
 * Makes the relative links of a page open or save the unpacked files.
 * @param {Document} page
 * @param {string} from This is the page's own path.
 */
function followLinks(page, from) {
  page.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a[href]");
    const path = link && resolve(link.getAttribute("href") ?? "", from);
    if (path === null) return;
    event.preventDefault();
    const file = files.get(path);
    if (file && path.endsWith(".html")) show(path, file.blob);
    else if (file) Object.assign(page.createElement("a"), { href: file.url, download: path.split("/").pop() }).click();
    else if (page !== document) page.defaultView?.close(); // The link leads back to the game, which is still open.
  });
}

/**
 * Opens one of the unpacked pages in a new tab.
 * @param {string} path
 * @param {Blob} blob
 */
async function show(path, blob) {
  const tab = window.open();
  if (!tab) return;
  const html = (await blob.text()).replace(/(url\(|src="|<link [^>]*href=")([^")]+)/g, (whole, before, address) => {
    const file = files.get(resolve(address, path) ?? "");
    return file ? before + file.url : whole;
  });
  tab.document.write(html.replace("<html ", `<html data-game-language="${document.documentElement.lang}" `));
  tab.document.close();
  followLinks(tab.document, path);
}

fritzShell.launch(() => unpackAll().then(() => import(BOOT_SCRIPT)));
