// Starts the inlined WebAssembly on first use, so that importing the package costs next to nothing.
import { inflateSync } from "fflate";
import { initSync } from "../dist/wasm/osadnici.js";
import packed from "../dist/wasm/packed.js";

let compiled: WebAssembly.Module | undefined;

/** The compiled core, which a worker can start without downloading it again. */
export function compiledModule(): WebAssembly.Module {
  compiled ??= new WebAssembly.Module(inflateSync(fromBase64(packed)));
  return compiled;
}

/** Starts the core, unless it is running. Call it before any function of the glue. */
export function start(): void {
  initSync({ module: compiledModule() });
}

function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
