/**
 * V8's flags, by the number of objects from which each pays. A small scan leaves them alone, since
 * setting any makes Node compile its own modules afresh.
 */
const FLAGS = [
  // With more inlining, the optimised code is ready only when most of the scan is over.
  { from: 200, flag: '--max-inlined-bytecode-size-cumulative=200' },
  // V8 lets the heap grow to four times what is in use, which a large scan cannot afford.
  { from: 30_000, flag: '--heap-growing-percent=50' },
];

let seen = 0;

export function tuneFor(objects: number): void {
  const due = FLAGS.filter(({ from }) => seen < from && from <= seen + objects);
  seen += objects;
  for (const { flag } of due) void import('node:v8').then((v8) => v8.setFlagsFromString(flag));
}
