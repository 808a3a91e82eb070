import { setImmediate as nextTurn } from 'node:timers/promises';

type Step<T> = { source: AsyncIterator<T> } & ({ result: IteratorResult<T> } | { error: unknown });

/**
 * Reads `width` sources at once. Each runs one value ahead of the consumer and no further, so the
 * server works while we do, and a slow consumer holds everything back.
 */
export async function* interleave<T>(
  sources: Iterable<AsyncIterator<T>>,
  width: number,
): AsyncGenerator<T> {
  const waiting = sources[Symbol.iterator]();
  const ready: Step<T>[] = [];
  let wake = (): void => {};
  let open = 0;

  function pull(source: AsyncIterator<T>): void {
    void source
      .next()
      .then(
        (result) => ready.push({ source, result }),
        (error: unknown) => ready.push({ source, error }),
      )
      .then(() => wake());
  }

  function openMore(): void {
    for (; open < width; open++) {
      const next = waiting.next();
      if (next.done) return;
      pull(next.value);
    }
  }

  for (openMore(); open > 0; openMore()) {
    const step = ready.shift();
    if (!step) await new Promise<void>((resolve) => (wake = resolve));
    else if ('error' in step) throw step.error;
    else if (step.result.done) open--;
    else {
      pull(step.source);
      // Lets that request leave before the consumer takes the thread.
      await nextTurn();
      yield step.result.value;
    }
  }
}
