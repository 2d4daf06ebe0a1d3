// Where the command line's board comes from.
import { createReadStream, existsSync } from "node:fs";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";

/** More than the reader takes. It refuses the input, so the rest need not be fetched. */
const ENOUGH_BYTES = 2 ** 21;

/** A code, a link, JSON or several rows, rather than the name of a file. */
const WRITTEN_OUT = /^\W*os\d+\s*(\.|$)|\bos\d+\.\w+-|:\/\/|[={\n]|\d,/i;

/** The board's file cannot be opened. */
export class SourceError extends Error {}

/** The bytes of standard input or of a file, or else `source` itself. */
export async function load(source: string): Promise<string | Uint8Array> {
  if (isWrittenOut(source)) return source;
  try {
    return await firstBytes(open(source));
  } catch (error) {
    throw cannotRead(source, error);
  }
}

/** The lines of the same, as they come. */
export async function* loadLines(source: string): AsyncGenerator<string> {
  if (isWrittenOut(source)) return yield* source.split("\n");
  const input = open(source);
  try {
    yield* createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY });
  } catch (error) {
    throw cannotRead(source, error);
  } finally {
    input.destroy();
  }
}

function isWrittenOut(source: string): boolean {
  return source !== "-" && !existsSync(source) && WRITTEN_OUT.test(source);
}

function open(source: string): Readable {
  return source === "-" ? process.stdin : createReadStream(source);
}

function cannotRead(source: string, error: unknown): SourceError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  const causes: Record<string, string> = {
    ENOENT: "there is no such file, and it is neither a board code nor a link",
    EISDIR: "it is a folder",
  };
  return new SourceError(`cannot read ${JSON.stringify(source)}: ${causes[code] ?? message}`);
}

async function firstBytes(stream: Readable): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > ENOUGH_BYTES) break;
  }
  return Buffer.concat(chunks);
}
