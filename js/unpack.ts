// Undoes the packing of scripts/build-wasm.mjs.

import { inflateSync } from "fflate/browser";

/** A WebAssembly module, compressed with deflate and written in base64. */
export interface Packed {
  readonly base64: string;
  /** The module's length in bytes. */
  readonly length: number;
}

/** The module's bytes, for a caller that cannot wait. */
export function unpack({ base64, length }: Packed): Uint8Array<ArrayBuffer> {
  const out = new Uint8Array(length);
  inflateSync(bytesOf(base64), { out });
  return out;
}

/** The module's bytes from the platform's own inflater, which is faster but asynchronous. */
export function unpackAsync({ base64 }: Packed): Promise<ArrayBuffer> {
  const deflated = new Response(bytesOf(base64)).body;
  return new Response(deflated?.pipeThrough(new DecompressionStream("deflate-raw"))).arrayBuffer();
}

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
