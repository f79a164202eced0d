// Usage: node lower.mjs LIGHTNINGCSS TARGETS FILE. Rewrites FILE in place. TARGETS is JSON, like ["safari 16.4"].
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";

// Node would spend seconds optimising WebAssembly that has long since finished.
setFlagsFromString("--no-wasm-tier-up");
setFlagsFromString("--no-wasm-dynamic-tiering");

const [tool, browsers, file] = process.argv.slice(2);
const { browserslistToTargets, transform } = await import(pathToFileURL(join(tool, "wasm-node.mjs")));
const source = readFileSync(file);
try {
  const targets = browserslistToTargets(JSON.parse(browsers));
  writeFileSync(file, transform({ filename: "styles.css", code: source, minify: true, targets }).code);
} catch (error) {
  console.error(`${error.message}, in: ${String(source).split("\n")[error.loc?.line - 1]?.trim()}`);
  process.exitCode = 1;
}
