// A snapshot is Python's memory with the game imported. This worker makes one after the first visit, and reads it at
// later visits, so that the page's own thread has none of that work. Whatever is wrong with it, Python starts as usual.
import { address } from "../runtime/files.js";
import { startPython } from "../runtime/python.js";

// The name is outside the service worker's own, whose caches are deleted by version.
const CACHE = `fritz-snapshot:${new URL("..", import.meta.url).pathname}`;
/** Both names hold a hash of their file, so a snapshot of another build is never found. */
const KEY = `${address("first.pack")}?${encodeURIComponent(address("pyodide.wasm"))}`;
// The game draws on `os.urandom` alone, which keeps no state in Python's memory. So no two starts share their dice.
const IMPORTS = `
import first_download, fritz.browser.tab
import base64, html, pathlib  # PyScript will want these.
fritz.browser.packs.finish_starting()
`;

/** @param {ArrayBuffer | Uint8Array<ArrayBuffer>} bytes */
const checksum = async (bytes) => new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();

async function read() {
  const stored = await caches.match(KEY, { cacheName: CACHE });
  const bytes = await stored?.arrayBuffer();
  return bytes && (await checksum(bytes)) === stored?.headers.get("checksum") ? bytes : undefined;
}

async function make() {
  const pyodide = await startPython(() => {}, new Map(), { _makeSnapshot: true });
  pyodide.runPython(IMPORTS);
  const bytes = pyodide.makeMemorySnapshot();
  const headers = { checksum: await checksum(bytes) };
  await caches.delete(CACHE);
  await (await caches.open(CACHE)).put(KEY, new Response(bytes, { headers }));
  return undefined;
}

(self.name === "make" ? make() : read())
  .catch(() => undefined)
  .then((bytes) => postMessage(bytes, { transfer: bytes ? [bytes] : [] }));
