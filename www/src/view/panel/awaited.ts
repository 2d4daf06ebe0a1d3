// Answers that a view can do without for a moment, such as why a corner ranks where it does.

import type { Answer, Call, Job } from "../../engine/job.ts";
import { think } from "../../engine/thinker.ts";
import type { Session } from "../../session/session.ts";
import type { Game } from "../../state/game.ts";

/** What has been asked while one game was on the board. */
interface Questions {
  readonly game: Game;
  readonly asking: AbortController;
  /** By job. Undefined until the answer is in. */
  readonly answers: Map<string, unknown>;
}

const asked = new WeakMap<Session, Questions>();

/** The answer if it is in. Otherwise it asks, and the session is drawn again when it comes. */
export function awaited<Name extends Call>(
  session: Session,
  job: Job<Name>,
): Answer<Name> | undefined {
  const { asking, answers } = questionsOf(session);
  const key = JSON.stringify(job);
  if (!answers.has(key)) {
    answers.set(key, undefined);
    think(job, asking.signal).then(
      (answer) => {
        answers.set(key, answer);
        session.listener.changed();
      },
      (error) => asking.signal.aborted || session.fail("other", error),
    );
  }
  return answers.get(key) as Answer<Name> | undefined;
}

/** A new game drops the questions about the last. */
function questionsOf(session: Session): Questions {
  const last = asked.get(session);
  if (last?.game === session.game) return last;
  last?.asking.abort();
  const questions = { game: session.game, asking: new AbortController(), answers: new Map() };
  asked.set(session, questions);
  return questions;
}
