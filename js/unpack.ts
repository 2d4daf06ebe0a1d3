// Undoes the packing of scripts/build-wasm.mjs.

import { inflateSync } from "fflate/browser";

/** A WebAssembly module, compressed with deflate and written in base64. */
export interface Packed {
  readonly base64: string;
  /** The module's length in bytes. */
  readonly length: number;
}

/** The module's bytes. The platform's `DecompressionStream` will not do, since it is asynchronous. */
export function unpack({ base64, length }: Packed): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const deflated = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) deflated[index] = binary.charCodeAt(index);
  const out = new Uint8Array(length);
  inflateSync(deflated, { out });
  return out;
}
