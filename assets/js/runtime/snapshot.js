// A snapshot is Python's memory with the game imported. The device makes one after its first visit, and later visits
// start from it. It is only a cache: whatever is wrong with it, Python starts as usual.
import { address } from "./files.js";

// The name is outside the service worker's own, whose caches are deleted by version.
const cacheName = () => `fritz-snapshot:${new URL("..", address("first.pack")).pathname}`;
/** Both names hold a hash of their file, so a snapshot of another build is never found. */
const key = () => `${address("first.pack")}?${encodeURIComponent(address("pyodide.wasm"))}`;

/** @param {ArrayBuffer | Uint8Array<ArrayBuffer>} bytes */
const checksum = async (bytes) => new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();

/** Resolves to this build's snapshot if it is stored and whole, and otherwise to undefined. */
export async function storedSnapshot() {
  try {
    const stored = await caches.match(key(), { cacheName: cacheName() });
    const bytes = await stored?.arrayBuffer();
    return bytes && (await checksum(bytes)) === stored?.headers.get("checksum") ? new Uint8Array(bytes) : undefined;
  } catch {
    return undefined; // The page is not secure or is the one file, or storage is blocked.
  }
}

/**
 * Stores a snapshot in place of any other.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export async function storeSnapshot(bytes) {
  const headers = { checksum: await checksum(bytes) };
  await caches.delete(cacheName());
  await (await caches.open(cacheName())).put(key(), new Response(bytes, { headers }));
}
