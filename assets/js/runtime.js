// Starts Python, and fetches what it asks for later. The page and the element both use it.
import { files, lockFile } from "./catalog.js";

const EMPTY_WASM = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
const WASM = "application/wasm";

/** A failure whose message is fit to show to a player. */
export class StartError extends Error {
  name = "StartError";
}

/** The address of a file of the site, by its plain name. */
export function address(name) {
  if (!Object.hasOwn(files, name)) throw new Error(`The site has no file named ${name}.`);
  return files[name].url;
}

/** The bytes of "later.zip", "game.css" or "data/…". */
export async function load(name) {
  return new Uint8Array(await (await readAll(name, await request(name))).arrayBuffer());
}

const imported = {};
let failedImports = 0;

/** A module that is loaded on demand: "dom", "qr" or "sound". */
export async function script(name) {
  const url = address(`${name}.js`);
  // A browser remembers that an import failed. Under another fragment it tries again.
  imported[name] ??= import(failedImports ? `${url}#${failedImports}` : url).catch((error) => {
    failedImports += 1;
    delete imported[name];
    throw error;
  });
  return imported[name];
}

/** Start Pyodide with the first pack. `onProgress` gets the share of the download that has arrived, 0 to 1. */
export async function startPython(onProgress = () => {}) {
  const total = files["pyodide.wasm"].size + files["first.zip"].size;
  let arrived = 0;
  const count = (bytes) => onProgress(Math.min(1, (arrived += bytes) / total));

  const wasm = compileWasm(count);
  const pack = request("first.zip").then((response) => readAll("first.zip", response, count));
  const parts = Promise.all([wasm, pack, script("pyodide"), script("pyodide.asm")]);
  const [module, library, { loadPyodide }, { default: createModule }] = await parts;

  const stdLibURL = URL.createObjectURL(library);
  const decoy = URL.createObjectURL(new Blob([EMPTY_WASM], { type: WASM }));
  try {
    const pyodide = await loadPyodide({
      stdLibURL,
      indexURL: `${decoy}#`,
      lockFileContents: lockFile,
      createPyodideModule: (settings) => instantiate(createModule, settings, module),
    });
    // PyScript writes its own package into the working folder as source. The pack has it compiled.
    pyodide.runPython("import sys; sys.path.remove(''); del sys");
    return pyodide;
  } finally {
    URL.revokeObjectURL(stdLibURL);
    URL.revokeObjectURL(decoy);
  }
}

// Left alone, Pyodide fetches its WebAssembly with no progress, and hangs if that fails. So it gets an empty decoy,
// for which it completes the imports, and the real module is instantiated with those.
function instantiate(createModule, settings, module) {
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports, done) =>
      settings.instantiateWasm(imports, () => {
        WebAssembly.instantiate(module, imports).then((instance) => done(instance, module)).catch(reject);
      });
    createModule(Object.assign({}, settings, { instantiateWasm })).then(resolve, reject);
  });
}

async function compileWasm(count) {
  const response = await request("pyodide.wasm");
  // Streaming compiles during the download, and lets the browser keep the result. It insists on the content type.
  const streamed = response.headers.get("content-type") === WASM && WebAssembly.compileStreaming(response.clone());
  if (streamed) streamed.catch(() => {}); // A broken download is reported first, by readAll.
  const bytes = await readAll("pyodide.wasm", response, count);
  try {
    return await (streamed || WebAssembly.compile(await bytes.arrayBuffer()));
  } catch (error) {
    throw new StartError(`This browser cannot run the game's WebAssembly. A newer one will. (${error.message})`);
  }
}

async function request(name) {
  const response = await fetch(address(name)).catch(() => {
    throw new StartError(`The download of ${name} failed. Check your connection.`);
  });
  if (!response.ok) throw new StartError(`The download of ${name} failed: the server answered ${response.status}.`);
  return response;
}

async function readAll(name, response, count = () => {}) {
  const chunks = [];
  const reader = response.body.getReader();
  try {
    for (let next; !(next = await reader.read()).done; ) {
      chunks.push(next.value);
      count(next.value.length);
    }
  } catch {
    throw new StartError(`The download of ${name} was cut off. Check your connection.`);
  }
  const blob = new Blob(chunks);
  if (blob.size === files[name].size) return blob;
  // The browser may have cached the wrong answer. Replace it, so that a retry can succeed.
  await fetch(address(name), { cache: "reload" }).then((again) => again.blob()).catch(() => {});
  const type = response.headers.get("content-type");
  throw new StartError(`The download of ${name} is damaged: ${blob.size} bytes of ${type}, not ${files[name].size}.`);
}
