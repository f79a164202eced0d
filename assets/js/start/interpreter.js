// PyScript takes this module for Pyodide. It gets the one that boot.js started while PyScript was still loading.
export const version = PYODIDE_VERSION;

export const loadPyodide = () => fritzShell.loadPyodide?.();
