// Usage: node png.mjs RESVG SOURCE TARGET ZOOM FONT… Text is set in the first font's family.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";

// Node would spend seconds optimising WebAssembly that has long since finished.
setFlagsFromString("--no-wasm-tier-up");
setFlagsFromString("--no-wasm-dynamic-tiering");

const [tool, source, target, zoom, ...fonts] = process.argv.slice(2);
const { initWasm, Resvg } = await import(pathToFileURL(join(tool, "index.mjs")));
await initWasm(readFileSync(join(tool, "index_bg.wasm")));
const font = { fontBuffers: fonts.map((file) => readFileSync(file)) };
const picture = new Resvg(readFileSync(source), { font, fitTo: { mode: "zoom", value: Number(zoom) } });
writeFileSync(target, picture.render().asPng());
