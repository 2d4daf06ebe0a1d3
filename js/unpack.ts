// Undoes the packing of scripts/build-wasm.mjs.
/// <reference path="./lzma.d.ts" />

// The library's own entry would bring its encoder along, which is 11 kB more to download.
import { Decoder } from "../node_modules/lzma1/lib/decoder.js";
import { InputBuffer, OutputBuffer } from "../node_modules/lzma1/lib/streams.js";

/** The bytes of a WebAssembly module that was compressed with LZMA and written in base64. */
export function unpack(packed: string): Uint8Array<ArrayBuffer> {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  const output = new OutputBuffer(3 * bytes.length);
  new Decoder().decompress(new InputBuffer(bytes), output);
  return output.toArray();
}
