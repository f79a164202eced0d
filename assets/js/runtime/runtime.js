// Starts Python, and fetches what it asks for later. The page and the element both use it.
import { files, lockFile } from "./catalog.js";
import { translator } from "./words.js";

const EMPTY_WASM = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
const WASM = "application/wasm";
const PACK = "/first.zip";
const NEVER = new Promise(() => {});

/** A failure that is fit to show to a player. `words` says it with the `_` of any language. */
export class StartError extends Error {
  name = "StartError";

  constructor(words) {
    super(words(translator("en")));
    this.words = words;
  }
}

class DamagedError extends StartError {}

/** The address of a file of the site, by its plain name. */
export function address(name) {
  if (!Object.hasOwn(files, name)) throw new Error(`The site has no file named ${name}.`);
  return files[name].url;
}

/** The bytes of "later.zip", "element.css", "language/…" or "data/…". */
export async function load(name) {
  const chunks = await download(name, (response) => readAll(name, response));
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

const imported = {};
let failedImports = 0;

/** A module that is loaded on demand: "dom", "qr", "sound", "relay" or "mqtt". An error has its `url`. */
export async function script(name) {
  const url = address(`${name}.js`);
  // A browser remembers that an import failed. Under another fragment it tries again.
  imported[name] ??= import(failedImports ? `${url}#${failedImports}` : url).catch((error) => {
    failedImports += 1;
    delete imported[name];
    throw Object.assign(error, { url });
  });
  return imported[name];
}

/**
 * Start Pyodide with the first pack. `onProgress` gets the share of the download that has arrived, 0 to 1.
 * `downloads` holds, by address, any fetch that is already under way.
 */
export async function startPython(onProgress = () => {}, downloads = new Map()) {
  const total = files["pyodide.wasm"].size + files["first.pack"].size;
  let arrived = 0;
  const count = (bytes) => onProgress(Math.min(1, (arrived += bytes) / total));
  const begin = (name, read) => download(name, read, downloads.get(address(name)));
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
  return performance.getEntriesByName(import.meta.url)[0]?.workerStart > 0;
}

// Left alone, Pyodide fetches its WebAssembly with no progress, and hangs if that fails. So it is given an empty decoy,
// for which it completes the imports, and the real module is instantiated with those. The decoy serves as its library
// too, so that it can set itself up while the first pack is still being inflated.
async function loadWith(wasm, library) {
  const [{ loadPyodide }, asm] = await Promise.all([script("pyodide"), script("pyodide.asm")]);
  const decoy = URL.createObjectURL(new Blob([EMPTY_WASM], { type: WASM }));
  const createPyodideModule = (settings) =>
    new Promise((resolve, reject) => {
      const instantiateWasm = (imports, done) =>
        settings.instantiateWasm(imports, () => instantiate(wasm, imports, done).catch(reject));
      asm.default({ ...settings, instantiateWasm }).then(resolve, reject);
    });
  // If the pack fails, `startPython` says so, and Python must not start without it.
  const fsInit = async (FS) => FS.writeFile(PACK, await library.catch(() => NEVER), { canOwn: true });
  const places = { stdLibURL: decoy, indexURL: `${decoy}#`, lockFileContents: lockFile, env: { PYTHONPATH: PACK } };
  try {
    return await loadPyodide({ ...places, fsInit, createPyodideModule });
  } finally {
    URL.revokeObjectURL(decoy);
  }
}

async function instantiate(wasm, imports, done) {
  const module = await wasm;
  performance.mark("fritz-downloaded");
  done(await WebAssembly.instantiate(module, imports), module);
}

async function compileWasm(response, count) {
  // Streaming compiles during the download, and lets the browser keep the result. It insists on the content type.
  const streamed = response.headers.get("content-type") === WASM && WebAssembly.compileStreaming(response.clone());
  if (streamed) streamed.catch(() => {}); // A broken download is reported first, by readAll.
  const chunks = await readAll("pyodide.wasm", response, count);
  try {
    return await (streamed || WebAssembly.compile(await new Blob(chunks).arrayBuffer()));
  } catch (error) {
    const places = { cause: error.message };
    throw new StartError((_) => _("This browser cannot run the game’s WebAssembly. A newer one will. ({cause})", places));
  }
}

async function inflate(chunks) {
  if (!globalThis.DecompressionStream) return (await script("gunzip")).gunzip(new Blob(chunks));
  const packed = new ReadableStream({ start: (queue) => (chunks.forEach((chunk) => queue.enqueue(chunk)), queue.close()) });
  return new Uint8Array(await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

/** What `read` makes of a file. A damaged one may be a wrong answer that the browser has cached, so it is asked anew. */
async function download(name, read, fetching = fetch(address(name))) {
  try {
    return await read(await answered(name, fetching));
  } catch (error) {
    if (!(error instanceof DamagedError)) throw error;
    return read(await answered(name, fetch(address(name), { cache: "reload" })));
  }
}

async function answered(name, fetching) {
  const response = await fetching.catch(() => null);
  if (!response) throw new StartError((_) => _("The download of {name} failed. Check your connection.", { name }));
  const { ok, status } = response;
  if (ok) return response;
  throw new StartError((_) => _("The download of {name} failed: the server answered {status}.", { name, status }));
}

/** The response's chunks, if they add up to the file's size. */
async function readAll(name, response, count = () => {}) {
  const chunks = [];
  const reader = response.body.getReader();
  try {
    for (let next; !(next = await reader.read()).done; ) {
      chunks.push(next.value);
      count(next.value.length);
    }
  } catch {
    throw new StartError((_) => _("The download of {name} was cut off. Check your connection.", { name }));
  }
  const size = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
  if (size === files[name].size) return chunks;
  const facts = { name, size, type: response.headers.get("content-type"), expected: files[name].size };
  throw new DamagedError((_) => _("The download of {name} is damaged: {size} bytes of {type}, not {expected}.", facts));
}
