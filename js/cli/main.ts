#!/usr/bin/env node
// `npx osadnici`: exits with 0 after an answer, 1 on bad input or a failed write, and 2 on a bad
// command line.
import { version } from "../../package.json";
import { advise, type Problem, readPosition, review } from "../engine.ts";
import { type Command, HELP, parseCommand, UsageError } from "./command.ts";
import { describeMap } from "./map.ts";
import { OutputError, print, printError } from "./output.ts";
import { askedPosition } from "./position.ts";
import { describeAdvice, describeProblem, describeReview } from "./report.ts";
import { ENOUGH_BYTES, loadLines, SourceError } from "./source.ts";

async function main(command: Command): Promise<void> {
  const { params, flags } = command;
  if (flags.help) return print(HELP);
  if (flags.version) return print(version);
  if (flags.lines) return answerLines(command);

  const { input, warnings: earlier } = await askedPosition(command);
  const withEarlier = (warnings: Problem[]) => [
    ...earlier,
    ...warnings.filter((warning) => earlier.every(({ message }) => message !== warning.message)),
  ];
  if (flags.json) {
    const answer = flags.review ? review(input, params) : advise(input, params);
    return print(JSON.stringify({ ...answer, warnings: withEarlier(answer.warnings) }, null, 2));
  }

  const { board, warnings } = readPosition(input, params);
  for (const warning of withEarlier(warnings)) printError(describeProblem("warning", warning));
  if (flags.map) return print(describeMap(board));
  if (flags.review) return print(describeReview(review(input, params), board));
  if (flags.svg) {
    // The drawing is the page's, and is loaded only for this.
    const { boardSvg } = await import(new URL("svg.js", import.meta.url).href);
    return print(boardSvg(input, { ...params, ...command.drawing }));
  }
  const advice = advise(input, params);
  return print(
    flags.short ? `${advice.first}\n${advice.second.join(" ")}` : describeAdvice(advice, board),
  );
}

/** Each line is answered as it comes, so a program can keep the process and ask again. */
async function answerLines({ source, params, flags }: Command): Promise<void> {
  let line = 0;
  for await (const text of loadLines(source)) {
    line++;
    // A line that was cut may have lost all but its spaces.
    if (!text.trim() && text.length < ENOUGH_BYTES) continue;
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

function isProblem(error: unknown): error is Problem {
  return error instanceof Error && "details" in error;
}

/** Says what went wrong, unless it is a fault of ours, which is thrown on. */
function reportFailure(error: unknown): void {
  if (isProblem(error)) {
    printError(describeProblem("error", error));
  } else if (error instanceof UsageError) {
    printError(`error: ${error.message}`);
    printError("Try --help.");
  } else if (error instanceof SourceError || error instanceof OutputError) {
    if (!(error instanceof OutputError && error.isClosedPipe))
      printError(`error: ${error.message}`);
  } else {
    throw error;
  }
}

try {
  await main(parseCommand(process.argv.slice(2)));
} catch (error) {
  reportFailure(error);
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
