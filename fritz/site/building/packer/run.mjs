// Usage: node run.mjs PYODIDE JOB CACHE, each a folder. See fritz/site/building/packs.py for what JOB holds.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, job, cache] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const pyodide = await loadPyodide({ indexURL: runtime, env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/job", job);
pyodide.mountNodeFS("/cache", cache);
try {
  pyodide.runPython(`
import sys
sys.path.insert(0, "/job/tools")
from fritz.site.building.packer.main import main
main()
`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
