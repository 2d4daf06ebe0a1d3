// Undoes the packing of scripts/build-wasm.mjs.
import { inflateSync } from "fflate";

/** The bytes of a WebAssembly module that was deflated and written in base64. */
export function unpack(packed: string): Uint8Array<ArrayBuffer> {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return inflateSync(bytes);
}
