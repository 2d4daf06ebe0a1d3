#!/usr/bin/env node
// `npx osadnici`: exits with 0 after advice, 1 on bad input, and 2 on a bad command line.
import { version } from "../../package.json";
import { advise, type Problem, readPosition } from "../engine.ts";
import { HELP, parseCommand, UsageError } from "./command.ts";
import { describeAdvice, describeProblem } from "./report.ts";
import { load, SourceError } from "./source.ts";

async function main(args: string[]): Promise<void> {
  const { source, params, json, help, showVersion } = parseCommand(args);
  if (help) return console.log(HELP);
  if (showVersion) return console.log(version);

  const input = await load(source);
  const advice = advise(input, JSON.stringify(params));
  if (json) return console.log(JSON.stringify(advice, null, 2));

  for (const warning of advice.warnings) console.error(describeProblem("warning", warning));
  const { board } = readPosition(input, { players: advice.players, player: advice.player });
  console.log(describeAdvice(advice, board));
}

function isProblem(error: unknown): error is Problem {
  return error instanceof Error && "details" in error;
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (isProblem(error)) console.error(describeProblem("error", error));
  else if (error instanceof SourceError) console.error(`error: ${error.message}`);
  else if (error instanceof UsageError) console.error(`error: ${error.message}\nTry --help.`);
  else throw error;
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
