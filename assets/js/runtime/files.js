// This module finds and downloads the files under static/. The page and the element both use it.
import { translator } from "./messages.js";

/** This failure is fit to show to a player. */
export class StartError extends Error {
  /** @param {(translate: Translate) => string} describe It words the failure in any language. */
  constructor(describe) {
    super(describe(translator("en")));
    this.name = "StartError";
    this.describe = describe;
  }
}

class DamagedError extends StartError {}

/**
 * Returns the address of a file under static/, given its plain name.
 * @param {string} name
 */
export function address(name) {
  if (!Object.hasOwn(STATIC_FILES, name)) throw new Error(`The site has no file named ${name}.`);
  return import.meta.resolve(STATIC_FILES[name].path);
}

/**
 * Resolves to the bytes of "later.zip", "element.css", "language/…" or "data/…".
 * @param {string} name
 */
export async function load(name) {
  const chunks = await download(name, (response) => readAll(name, response));
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** @type {{ [Name in keyof LateScripts]?: Promise<LateScripts[Name]> }} */
const imported = {};
let failedImports = 0;

/**
 * Imports a module that is loaded on demand. If that fails, the error has the module's `url`.
 * @template {keyof LateScripts} Name
 * @param {Name} name
 * @returns {Promise<LateScripts[Name]>}
 */
export async function script(name) {
  const url = address(`${name}.js`);
  // A browser remembers that an import failed. Under another fragment it tries again.
  imported[name] ??= import(failedImports ? `${url}#${failedImports}` : url).catch((error) => {
    failedImports += 1;
    delete imported[name];
    throw Object.assign(error, { url });
  });
  return /** @type {Promise<LateScripts[Name]>} */ (imported[name]);
}

/**
 * Fetches a file, and resolves to what `read` makes of it. A damaged file is fetched once more, past the browser's cache.
 * @template Result
 * @param {string} name
 * @param {(response: Response) => Promise<Result>} read
 * @param {Promise<Response | null>} fetching
 */
export async function download(name, read, fetching = fetch(address(name))) {
  try {
    return await read(await successful(name, fetching));
  } catch (error) {
    if (!(error instanceof DamagedError)) throw error;
    return read(await successful(name, fetch(address(name), { cache: "reload" })));
  }
}

/**
 * @param {string} name
 * @param {Promise<Response | null>} fetching
 */
async function successful(name, fetching) {
  const response = await fetching.catch(() => null);
  if (!response) throw new StartError((_) => _("The download of {name} failed. Check your connection.", { name }));
  const { ok, status } = response;
  if (ok) return response;
  throw new StartError((_) => _("The download of {name} failed: the server answered {status}.", { name, status }));
}

/**
 * Resolves to the pieces of a response, if they add up to the size of the file.
 * @param {string} name
 * @param {Response} response
 * @param {(bytes: number) => void} count It is told the size of each piece that arrives.
 */
export async function readAll(name, response, count = () => {}) {
  const chunks = [];
  const reader = (response.body ?? new Blob().stream()).getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      count(next.value.length);
    }
  } catch {
    throw new StartError((_) => _("The download of {name} was cut off. Check your connection.", { name }));
  }
  const size = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
  const expected = STATIC_FILES[name].size;
  if (size === expected) return chunks;
  const facts = { name, size, type: response.headers.get("content-type"), expected };
  throw new DamagedError((_) => _("The download of {name} is damaged: {size} bytes of {type}, not {expected}.", facts));
}
