// This module starts the page. Pyodide and PyScript load side by side, and then PyScript runs the page's Python.
import { tidyAddress } from "../offline/moved.js";
import { keepOffline, takeWaitingUpdate, updates, watch } from "../offline/offline.js";
import { load, script } from "../runtime/files.js";
import { startPython } from "../runtime/python.js";

const DOWNLOAD_SHARE = 0.9; // Of the progress bar. The rest is Python starting.
const PYSCRIPT_TIMEOUT_MS = 2000;
/** @type {Promise<never>} */
const NEVER = new Promise(() => {});

/**
 * Starts the game. It resolves when the game takes input, and rejects with whatever stopped it.
 * @param {Shell} shell
 * @param {object} page
 * @param {(share: number) => void} page.showProgress
 * @param {() => void} page.reload
 * @param {Map<string, Promise<Response | null>>} page.downloads
 * @param {Promise<ArrayBuffer | undefined>} page.snapshot
 * @param {() => void} page.makeSnapshot
 */
export async function boot(shell, { showProgress, reload, downloads, snapshot, makeSnapshot }) {
  tidyAddress();
  // An update that is waiting is taken before any of our Python runs. Meanwhile the runtime loads.
  const upToDate = shell.singleFile || reloadForUpdate(reload);
  const ready = new Promise((resolve) => document.addEventListener("fritz-ready", resolve, { once: true }));
  const options = snapshot.then((_loadSnapshot) => ({ _loadSnapshot }));
  const starting = startPython((share) => showProgress(share * DOWNLOAD_SHARE), downloads, options);
  const { lang } = document.documentElement;
  const language = lang === "en" ? undefined : load(`language/${lang}.json`);
  const python = Promise.all([starting, script("dom"), language, upToDate]).then(([pyodide, dom, languageFile]) => {
    Object.assign(shell, { load, script, dom, languageFile, ...updates(reload) });
    showProgress(1);
    return pyodide;
  });
  await new Promise((resolve, reject) => {
    ready.then(resolve);
    runPage(python, shell, reject).catch(reject);
  });
  if (shell.singleFile) return;
  keepOffline(import.meta.url);
  if (!(await snapshot)) watch((news) => news === "offline" && makeSnapshot());
}

/** @param {() => void} reload */
async function reloadForUpdate(reload) {
  if (!(await takeWaitingUpdate())) return;
  reload();
  await NEVER;
}

/**
 * Has PyScript run the page's Python. Where IndexedDB is blocked or hangs, PyScript cannot start, and Pyodide runs it.
 * @param {Promise<Pyodide>} python
 * @param {Shell} shell
 * @param {(error: unknown) => void} onError
 */
async function runPage(python, shell, onError) {
  const asked = new Promise((resolve) => {
    shell.loadPyodide = () => {
      resolve(true);
      return python.catch(() => NEVER);
    };
  });
  const storage = hasIndexedDB(shell.prefix);
  const pyscript = storage.then((works) => works && startPyScript(onError).then(() => asked));
  const timeout = python.then(() => new Promise((resolve) => setTimeout(resolve, PYSCRIPT_TIMEOUT_MS, false)));
  const [pyodide, hasPyScript] = await Promise.all([python, Promise.race([pyscript, timeout])]);
  if (hasPyScript) return;
  shell.loadPyodide = () => NEVER;
  await pyodide.runPythonAsync(document.querySelector("script[type=py]")?.textContent ?? "");
}

/** @param {(error: unknown) => void} onError */
async function startPyScript(onError) {
  const { hooks } = await script("pyscript");
  hooks.main.onReady.add(({ io }) => {
    io.stderr = onError;
  });
}

/**
 * @param {string} prefix
 * @returns {Promise<boolean>}
 */
function hasIndexedDB(prefix) {
  return new Promise((resolve) => {
    const opening = indexedDB.open(`${prefix}probe`);
    opening.onupgradeneeded = () => {
      resolve(true);
      opening.transaction?.abort(); // No database is left behind.
    };
    opening.onerror = (event) => {
      event.preventDefault();
      resolve(false);
    };
  }).catch(() => false);
}
