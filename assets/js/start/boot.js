// Starts the page: Pyodide and PyScript load side by side, then PyScript runs the page's Python.
import { request } from "./interpreter.js";
import { tidyAddress } from "../offline/moved.js";
import { keepOffline, takeWaitingUpdate, updates } from "../offline/offline.js";
import { load, script, startPython } from "../runtime/runtime.js";

const DOWNLOAD_SHARE = 0.9; // Of the progress bar. The rest is Python starting.
const PYSCRIPT_PATIENCE_MS = 2000;
const NEVER = new Promise(() => {});

/** Resolves when the game takes input, and rejects with whatever stopped it. */
export async function boot(shell, { showProgress, reload, downloads }) {
  tidyAddress();
  // An update that is waiting is taken before any of our Python runs. Meanwhile the runtime loads.
  const upToDate = shell.singleFile || takeWaitingUpdate().then((taken) => taken && (reload(), NEVER));
  const ready = new Promise((resolve) => document.addEventListener("fritz-ready", resolve, { once: true }));
  const starting = startPython((share) => showProgress(share * DOWNLOAD_SHARE), downloads);
  const { lang } = document.documentElement;
  const words = lang === "en" ? undefined : load(`language/${lang}.json`);
  const python = Promise.all([starting, script("dom"), words, upToDate]).then(([pyodide, dom, languageFile]) => {
    Object.assign(shell, { load, script, dom, languageFile, ...updates(reload) });
    showProgress(1);
    return pyodide;
  });
  await new Promise((resolve, reject) => {
    ready.then(resolve);
    runPage(python, shell.prefix, reject).catch(reject);
  });
  if (!shell.singleFile) keepOffline(import.meta.url);
}

// PyScript cannot start without IndexedDB. Where that is blocked or hangs, Pyodide alone runs the same script.
async function runPage(python, prefix, onError) {
  const asked = new Promise((resolve) => {
    request.answer = () => (resolve(true), python.catch(() => NEVER));
  });
  const storage = hasIndexedDB(prefix);
  const pyscript = storage.then((works) => works && startPyScript(onError).then(() => asked));
  const patience = python.then(() => new Promise((resolve) => setTimeout(resolve, PYSCRIPT_PATIENCE_MS, false)));
  const [pyodide, hasPyScript] = await Promise.all([python, Promise.race([pyscript, patience])]);
  if (hasPyScript) return;
  request.answer = () => NEVER;
  await pyodide.runPythonAsync(document.querySelector("script[type=py]").textContent);
}

async function startPyScript(onError) {
  const { hooks } = await import("./pyscript.js");
  hooks.main.onReady.add(({ io }) => {
    io.stderr = onError;
  });
}

function hasIndexedDB(prefix) {
  return new Promise((resolve) => {
    const opening = indexedDB.open(`${prefix}probe`);
    opening.onupgradeneeded = () => {
      resolve(true);
      opening.transaction.abort(); // No database is left behind.
    };
    opening.onerror = (event) => {
      event.preventDefault();
      resolve(false);
    };
  }).catch(() => false);
}
