// Usage: node run.mjs PYODIDE JOB CACHE, each a folder. See fritz/site/building/packs.py for what JOB holds.
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, job, cache] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
// A traceback in the page needs no columns, and they are a tenth of the bytecode.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ indexURL: runtime, env });
pyodide.mountNodeFS("/tools/fritz/site/building/packer", dirname(process.argv[1]));
pyodide.mountNodeFS("/job", job);
pyodide.mountNodeFS("/cache", cache);
try {
  pyodide.runPython(`
import sys
sys.path.insert(0, "/tools")
from fritz.site.building.packer.main import main
main()
`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
