/** Gives the seconds left, once it has seen a second of work. It counts from its first call, and so not a slow start. */
export function timer(): (done: number, total: number) => number | undefined {
  let first: { at: number; done: number } | undefined;
  return (done, total) => {
    first ??= { at: performance.now(), done };
    const elapsed = (performance.now() - first.at) / 1000;
    return elapsed > 1 && done > first.done ? (elapsed * (total - done)) / (done - first.done) : undefined;
  };
}
