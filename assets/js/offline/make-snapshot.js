// This worker starts a Python of its own, imports the game without running it, and stores that Python's memory.
import { startPython } from "../runtime/python.js";
import { storeSnapshot } from "../runtime/snapshot.js";

// The game draws on `os.urandom` alone, which keeps no state in Python's memory. So no two starts share their dice.
const IMPORTS = "import gc, first_download, fritz.app.kept_screen, fritz.app.page; gc.freeze()";

async function make() {
  const pyodide = await startPython(() => {}, new Map(), { _makeSnapshot: true });
  pyodide.runPython(IMPORTS);
  await storeSnapshot(pyodide.makeMemorySnapshot());
}

// If there is no room for it, the next visit starts as this one did.
make()
  .catch(() => {})
  .then(() => postMessage("done"));
