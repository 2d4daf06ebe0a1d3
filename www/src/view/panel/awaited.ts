// Answers that a view can do without for a moment, such as why a corner ranks where it does.

import type { Answer, Call, Job } from "../../engine/job.ts";
import { think } from "../../engine/thinker.ts";
import type { Session } from "../../session/session.ts";

interface Question {
  readonly key: string;
  readonly asking: AbortController;
  answer?: unknown;
}

const questions = new WeakMap<Session, Map<Call, Question>>();

/**
 * The answer if it is in. Otherwise it asks, and the session is drawn again when it comes.
 * A new question drops the session's last one to the same call.
 */
export function awaited<Name extends Call>(
  session: Session,
  job: Job<Name>,
): Answer<Name> | undefined {
  const open = questions.get(session) ?? new Map<Call, Question>();
  const key = JSON.stringify(job);
  const last = open.get(job.call);
  if (last?.key === key) return last.answer as Answer<Name> | undefined;

  last?.asking.abort();
  const question: Question = { key, asking: new AbortController() };
  const { signal } = question.asking;
  questions.set(session, open.set(job.call, question));
  think(job, signal).then(
    (answer) => {
      question.answer = answer;
      session.owner.changed();
    },
    (error) => signal.aborted || session.fail("other", error),
  );
  return undefined;
}
