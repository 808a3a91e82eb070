import type { FixOptions, FixResult } from './types.js';

export type * from './types.js';

/** Repairs what rules know how to repair. It reads files only, and never contacts a cluster. */
export async function fix(options: FixOptions): Promise<FixResult> {
  // The editor's parser would slow the start of every other command.
  return (await import('./run.js')).runFix(options);
}
