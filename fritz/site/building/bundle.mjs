// Usage: node bundle.mjs ESBUILD FOLDER. FOLDER/builds.json holds esbuild's options for each file to write there.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";

// esbuild starts its WebAssembly with the `node` on the PATH, and the machine may have none but this one.
process.env.PATH = dirname(process.execPath) + delimiter + process.env.PATH;

const [tool, folder] = process.argv.slice(2);
const esbuild = createRequire(import.meta.url)(tool);
const builds = JSON.parse(readFileSync(join(folder, "builds.json"), "utf8"));
try {
  for (const [name, options] of Object.entries(builds)) {
    const { outputFiles } = await esbuild.build({ ...options, write: false, logLevel: "silent" });
    writeFileSync(join(folder, name), outputFiles[0].contents);
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
