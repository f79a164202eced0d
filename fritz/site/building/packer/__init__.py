"""This package runs inside Pyodide, since only the page's own Python can make its bytecode. `run.mjs` starts it."""
