// Where the command line's board comes from.
import { createReadStream, existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";

/** More than the core takes. It refuses such an input as too large, so the rest need not be read. */
export const ENOUGH_BYTES = 2 ** 21;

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
    yield* createInterface({
      input: Readable.from(withLinesCut(input)),
      crlfDelay: Number.POSITIVE_INFINITY,
    });
  } catch (error) {
    throw cannotRead(source, error);
  } finally {
    input.destroy();
  }
}

/** The chunks of `stream`, without the middle of any line that is too long to be worth holding. */
async function* withLinesCut(stream: Readable): AsyncGenerator<Buffer> {
  let lineLength = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    const lastEnd = Math.max(chunk.lastIndexOf("\n"), chunk.lastIndexOf("\r"));
    if (lastEnd >= 0 || lineLength <= ENOUGH_BYTES) yield chunk;
    lineLength = lastEnd >= 0 ? chunk.length - lastEnd - 1 : lineLength + chunk.length;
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
