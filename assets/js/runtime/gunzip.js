// For Firefox 112, which has no DecompressionStream.
import { gunzipSync } from "./inflate.js";

export async function gunzip(blob) {
  return gunzipSync(new Uint8Array(await blob.arrayBuffer()));
}
