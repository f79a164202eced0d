// PyScript takes this module for Pyodide. It gets the one that boot.js started while PyScript was still loading.
export { version } from "./pyodide.js";

/** boot.js sets `answer`, to a function that returns a promise of Pyodide. */
export const request = { answer: null };

export const loadPyodide = () => request.answer();
