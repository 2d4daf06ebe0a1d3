// What we use of lzma1. Its own types are its sources, which do not pass our checks, and its decoder
// has no entry of its own. So we import its files by path, and package.json pins its version.

declare module "*/lzma1/lib/streams.js" {
  export class InputBuffer {
    constructor(bytes: Uint8Array);
  }

  export class OutputBuffer {
    constructor(capacity: number);
    toArray(): Uint8Array<ArrayBuffer>;
  }
}

declare module "*/lzma1/lib/decoder.js" {
  export class Decoder {
    decompress(input: object, output: object): void;
  }
}

declare module "*/lzma1/lib/index.js" {
  export function compress(bytes: Uint8Array, effort: number): Uint8Array;
}
