// Errors with the same fields as the core's.
import type { Problem } from "../index.ts";

type Code = "bad-picture" | "bad-pins" | "no-board-in-picture" | "too-large" | "unreadable-picture";

export function problem(
  code: Code,
  path: string,
  message: string,
  details: Problem["details"] = {},
): Error & Problem {
  return Object.assign(new Error(message), { code, path, details });
}
