#!/usr/bin/env node
// `npx osadnici`: exits with 0 after an answer, 1 on bad input or a failed write, and 2 on a bad
// command line.
import { version } from "../../package.json";
import { advise, type Problem, readPosition, review } from "../engine.ts";
import { type Command, HELP, parseCommand, UsageError } from "./command.ts";
import { OutputError, print } from "./output.ts";
import { describeAdvice, describeProblem, describeReview } from "./report.ts";
import { load, loadLines, SourceError } from "./source.ts";

async function main(command: Command): Promise<void> {
  const { source, params, flags } = command;
  if (flags.help) return print(HELP);
  if (flags.version) return print(version);
  if (flags.lines) return answerLines(command);

  const input = await load(source);
  if (flags.svg) {
    // The drawing is the page's, and is loaded only for this.
    const { boardSvg } = await import(new URL("svg.js", import.meta.url).href);
    const svg: string = boardSvg(input, { ...params, ...command.drawing });
    warn(readPosition(input, params).warnings);
    return print(svg);
  }
  const answer = flags.review ? review(input, params) : advise(input, params);
  if (flags.json) return print(JSON.stringify(answer, null, 2));

  warn(answer.warnings);
  const { board } = readPosition(input, params);
  return print("picks" in answer ? describeReview(answer, board) : describeAdvice(answer, board));
}

/** Each line is answered as it comes, so a program can keep the process and ask again. */
async function answerLines({ source, params, flags }: Command): Promise<void> {
  let line = 0;
  for await (const text of loadLines(source)) {
    line++;
    if (!text.trim()) continue;
    try {
      await print(JSON.stringify(flags.review ? review(text, params) : advise(text, params)));
    } catch (error) {
      if (!isProblem(error)) throw error;
      const { code, path, message, details } = error;
      process.exitCode = 1;
      await print(JSON.stringify({ line, error: { code, path, message, details } }));
    }
  }
}

function warn(warnings: Problem[]): void {
  for (const warning of warnings) console.error(describeProblem("warning", warning));
}

function isProblem(error: unknown): error is Problem {
  return error instanceof Error && "details" in error;
}

try {
  await main(parseCommand(process.argv.slice(2)));
} catch (error) {
  if (isProblem(error)) console.error(describeProblem("error", error));
  else if (error instanceof UsageError) console.error(`error: ${error.message}\nTry --help.`);
  else if (!(error instanceof SourceError || error instanceof OutputError)) throw error;
  else if (!(error instanceof OutputError && error.isClosedPipe))
    console.error(`error: ${error.message}`);
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
