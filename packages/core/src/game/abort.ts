let idleSignal: AbortSignal | undefined;

/** One signal for all games that cannot be called off, since a controller is slow to make. */
export function neverAborted(): AbortSignal {
  return (idleSignal ??= new AbortController().signal);
}

export function isPromise<T>(value: T | Promise<T>): value is Promise<T> {
  return typeof (value as Promise<T> | undefined)?.then === 'function';
}

/** Settles as `work` does, or rejects once the signal aborts, even if `work` ignores it. */
export function untilAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort, { once: true });
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}
