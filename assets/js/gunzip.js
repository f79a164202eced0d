// For Firefox 112, which has no DecompressionStream.
import { inflateRaw } from "./inflate.js";

const GZIP_HEADER_BYTES = 10; // The build writes no optional field.

export async function gunzip(blob) {
  const packed = await blob.arrayBuffer();
  const size = new DataView(packed).getUint32(packed.byteLength - 4, true);
  return inflateRaw(new Uint8Array(packed, GZIP_HEADER_BYTES), new Uint8Array(size));
}
