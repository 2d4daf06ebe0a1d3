// Standard output, where a write that fails is an error, and standard error.
import { fstatSync, writeFileSync } from "node:fs";

/** The result could not be written. */
export class OutputError extends Error {
  /** Whether the next program in the pipe only stopped listening, as `head` does. */
  readonly isClosedPipe: boolean;

  constructor({ code, message }: NodeJS.ErrnoException) {
    super(`cannot write the result: ${message}`);
    this.isClosedPipe = code === "EPIPE";
  }
}

// `print` hears of the failure, and without a listener it would also end the process.
process.stdout.on("error", () => {});

/** Writes `text` and a line end, and resolves once all of it is out. */
export async function print(text: string): Promise<void> {
  try {
    // Node's stream would take half a write to a full disk for a whole one.
    if (fstatSync(1).isFile()) return writeFileSync(1, `${text}\n`);
    await new Promise<void>((resolve, reject) => {
      process.stdout.write(`${text}\n`, (error) => (error ? reject(error) : resolve()));
    });
  } catch (error) {
    throw new OutputError(error as NodeJS.ErrnoException);
  }
}

/** Writes a line to standard error. It may repeat the input, which must not steer the terminal. */
export function printError(line: string): void {
  console.error(line.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, "\ufffd"));
}
