"""Runs inside Pyodide under Node, as only the page's own Python can make its bytecode. `run.mjs` starts it."""
