// A session with all its tasks. They are handed in here so that `Session` imports none of them.

import { playPractice } from "./practice.ts";
import { settleDaily, watchCalendar } from "./puzzle.ts";
import { askQuestions } from "./questions.ts";
import { type Listener, Session } from "./session.ts";

export function createSession(listener: Listener): Session {
  return new Session(listener, [askQuestions(), settleDaily, watchCalendar, playPractice]);
}
