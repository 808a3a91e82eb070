import { Engine, type EngineResult } from '../engine/engine.js';
import type { Input } from '../kube/input.js';
import type { SourceOptions } from './options.js';
import type { Setup } from './setup.js';

/** Runs the selected rules over a stream. `outputs` are shared variables to work out at its end. */
export async function judge(
  setup: Setup,
  input: Input,
  options: Pick<SourceOptions, 'signal' | 'onProgress'> & { outputs?: string[] } = {},
): Promise<EngineResult> {
  return feed(new Engine({ ...setup, outputs: options.outputs }), input, options);
}

export async function feed(
  engine: Pick<Engine, 'accept' | 'finish'>,
  input: Input,
  options: Pick<SourceOptions, 'signal' | 'onProgress'>,
): Promise<EngineResult> {
  for await (const events of input) {
    options.signal?.throwIfAborted();
    let count = events.length;
    for (const event of events)
      if (event.type === 'resource') count += event.origin.twins?.length ?? 0;
    // Told first, so that a caller who tunes for a large scan does so before this batch's work.
    options.onProgress?.(count);
    for (const event of events) engine.accept(event);
  }
  options.signal?.throwIfAborted();
  return engine.finish();
}
