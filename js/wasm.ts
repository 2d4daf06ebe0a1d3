// Starts the inlined WebAssembly on first use, so that importing the package costs next to nothing.

import { initSync } from "../dist/wasm/osadnici.js";
import packed from "../dist/wasm/packed.js";
import { unpack, unpackAsync } from "./unpack.ts";

let compiled: WebAssembly.Module | undefined;

/** The compiled core, which a worker can start without downloading it again. */
export function compiledModule(): WebAssembly.Module {
  compiled ??= new WebAssembly.Module(unpack(packed));
  return compiled;
}

/** Compiles the core before its first use, which spares the calling thread most of that work. */
export async function compileAhead(): Promise<void> {
  compiled ??= await WebAssembly.compile(await unpackAsync(packed));
}

/** Starts the core, unless it is running. Call it before any function of the glue. */
export function start(): void {
  initSync({ module: compiledModule() });
}
