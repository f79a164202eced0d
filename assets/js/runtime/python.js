// This module starts Pyodide with the first pack of bytecode. The page and the element both use it.
import { address, download, readAll, StartError, script } from "./files.js";

const EMPTY_WASM = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
const WASM = "application/wasm";
const PACK = "/first.zip";
/** @type {Promise<never>} */
const NEVER = new Promise(() => {});

/**
 * Starts Pyodide, and resolves to it.
 * @param {(share: number) => void} onProgress It is told how much of the download has arrived, from 0 to 1.
 * @param {Map<string, Promise<Response | null>>} downloads These fetches, by address, are already under way.
 */
export async function startPython(onProgress, downloads = new Map()) {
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
  const library = begin("first.pack", (response) => readAll("first.pack", response, count)).then(inflate);
  const [pyodide] = await Promise.all([loadWith(wasm, library), wasm, library]);
  performance.mark("fritz-python");
  return pyodide;
}

function isFromStoredCopy() {
  const [timing] = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByName(import.meta.url));
  return timing?.workerStart > 0;
}

/**
 * Starts Pyodide while its two large files are still arriving.
 * @param {Promise<WebAssembly.Module>} wasm
 * @param {Promise<Uint8Array<ArrayBuffer>>} library
 */
async function loadWith(wasm, library) {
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
      asm.default({ ...settings, instantiateWasm }).then(resolve, reject);
    });
  /** @type {PyodideOptions["fsInit"]} If the pack fails, `startPython` says so, and Python must not start. */
  const fsInit = async (files) => files.writeFile(PACK, await library.catch(() => NEVER), { canOwn: true });
  const lateLibrary = { stdLibURL: decoy, env: { PYTHONPATH: PACK }, fsInit };
  try {
    // Pyodide appends a file's name to indexURL, and the # makes that name a fragment.
    const places = { indexURL: `${decoy}#`, lockFileContents: PYODIDE_LOCK };
    return await loadPyodide({ ...places, ...lateLibrary, createPyodideModule });
  } finally {
    URL.revokeObjectURL(decoy);
  }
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
async function inflate(chunks) {
  const packed = new ReadableStream({
    start(queue) {
      for (const chunk of chunks) queue.enqueue(chunk);
      queue.close();
    },
  });
  return new Uint8Array(await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}
