/** A value with its undo and redo stacks. */
export interface History<T> {
  readonly past: readonly T[];
  readonly now: T;
  readonly future: readonly T[];
}

const MOST_STEPS = 500;

export function begin<T>(now: T): History<T> {
  return { past: [], now, future: [] };
}

export function push<T>({ past, now }: History<T>, next: T): History<T> {
  return { past: [...past, now].slice(-MOST_STEPS), now: next, future: [] };
}

/** Changes the present without adding a step. */
export function amend<T>(history: History<T>, now: T): History<T> {
  return { ...history, now };
}

export function undo<T>(history: History<T>): History<T> {
  const { past, now, future } = history;
  const before = past.at(-1);
  if (before === undefined) return history;
  return { past: past.slice(0, -1), now: before, future: [now, ...future] };
}

export function redo<T>(history: History<T>): History<T> {
  const [after, ...future] = history.future;
  if (after === undefined) return history;
  return { past: [...history.past, history.now], now: after, future };
}
