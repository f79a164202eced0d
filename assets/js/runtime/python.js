// This module starts Pyodide with the first pack of bytecode. The page and the element both use it.
import { address, download, readAll, StartError, script } from "./files.js";

const EMPTY_WASM = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
const WASM = "application/wasm";

/**
 * Starts Pyodide, and resolves to it.
 * @param {(share: number) => void} onProgress It is told how much of the download has arrived, from 0 to 1.
 * @param {Map<string, Promise<Response | null>>} downloads These fetches, by address, are already under way.
 * @param {SnapshotOptions | Promise<SnapshotOptions>} snapshot These have Pyodide start from a snapshot of its memory, or allow one.
 */
export async function startPython(onProgress, downloads = new Map(), snapshot = {}) {
  const total = STATIC_FILES["pyodide.wasm"].size + STATIC_FILES["first.pack"].size;
  let arrived = 0;
  /** @param {number} bytes */
  function count(bytes) {
    arrived += bytes;
    onProgress(Math.min(1, arrived / total));
  }
  /** @type {<Result>(name: string, read: (response: Response) => Promise<Result>) => Promise<Result>} */
  const begin = (name, read) => download(name, read, downloads.get(address(name)));
  /** @param {Response} response */
  const compile = (response) => compileWasm(response, count);
  // A stored copy has passed its checksum and needs no progress bar, so it need not be read twice.
  const wasm = isFromStoredCopy()
    ? begin("pyodide.wasm", WebAssembly.compileStreaming).catch(() => download("pyodide.wasm", compile))
    : begin("pyodide.wasm", compile);
  const readLibrary = () => begin("first.pack", (response) => readAll("first.pack", response, count)).then(inflate);
  // A snapshot has the library in it.
  const library = Promise.resolve(snapshot).then(({ _loadSnapshot }) => (_loadSnapshot ? new Blob() : readLibrary()));
  const [pyodide] = await Promise.all([loadWith(wasm, library, snapshot), wasm, library]);
  performance.mark("fritz-python");
  return pyodide;
}

/** Tells whether the service worker has served this script. */
function isFromStoredCopy() {
  const [timing] = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByName(import.meta.url));
  return timing?.workerStart > 0;
}

/**
 * Starts Pyodide with the first pack as its standard library, while its WebAssembly may still be arriving.
 * @param {Promise<WebAssembly.Module>} wasm
 * @param {Promise<Blob>} library
 * @param {SnapshotOptions | Promise<SnapshotOptions>} snapshot
 */
async function loadWith(wasm, library, snapshot) {
  const [{ loadPyodide }, asm] = await Promise.all([script("pyodide"), script("pyodide.asm")]);
  // Left alone, Pyodide fetches its WebAssembly with no progress, and hangs if that fails. So it is given an empty
  // decoy, for which it completes the imports, and the real module is instantiated with those.
  const decoy = URL.createObjectURL(new Blob([EMPTY_WASM], { type: WASM }));
  /** @type {PyodideOptions["createPyodideModule"]} */
  const createPyodideModule = (settings) =>
    new Promise((resolve, reject) => {
      /** @type {EmscriptenSettings["instantiateWasm"]} */
      const instantiateWasm = (imports, done) =>
        settings.instantiateWasm(imports, () => instantiate(wasm, imports, done).catch(reject));
      asm
        .default({ ...settings, instantiateWasm })
        .then(withoutStackSwitching)
        .then(resolve, reject);
    });
  const stdLibURL = URL.createObjectURL(await library);
  try {
    // Pyodide appends a file's name to indexURL, and the # makes that name a fragment.
    const files = { indexURL: `${decoy}#`, stdLibURL, lockFileContents: PYODIDE_LOCK };
    return await loadPyodide({ ...files, createPyodideModule, ...(await snapshot) });
  } finally {
    for (const url of [decoy, stdLibURL]) URL.revokeObjectURL(url);
  }
}

/**
 * Pyodide would run each step of a coroutine on a stack of its own, which the game has no use for. It takes longer, and
 * Chromium crashes now and then when it inspects such a stack.
 * @param {object} module
 */
function withoutStackSwitching(module) {
  return Object.assign(module, { jspiSupported: false });
}

/**
 * @param {Promise<WebAssembly.Module>} wasm
 * @param {WebAssembly.Imports} imports
 * @param {(instance: WebAssembly.Instance, module: WebAssembly.Module) => void} done
 */
async function instantiate(wasm, imports, done) {
  const module = await wasm;
  performance.mark("fritz-downloaded");
  done(await WebAssembly.instantiate(module, imports), module);
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} count
 */
async function compileWasm(response, count) {
  // Streaming compiles during the download, and lets the browser keep the result. It insists on the content type.
  const streamed = response.headers.get("content-type") === WASM && WebAssembly.compileStreaming(response.clone());
  if (streamed) streamed.catch(() => {}); // A broken download is reported first, by readAll.
  const chunks = await readAll("pyodide.wasm", response, count);
  try {
    return await (streamed || WebAssembly.compile(await new Blob(chunks).arrayBuffer()));
  } catch (error) {
    const places = { cause: /** @type {Error} */ (error).message };
    throw new StartError((_) =>
      _("This browser cannot run the game’s WebAssembly. A newer one will. ({cause})", places),
    );
  }
}

/** @param {Uint8Array<ArrayBuffer>[]} chunks */
function inflate(chunks) {
  return new Response(new Blob(chunks).stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}
