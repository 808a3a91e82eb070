import { readdirSync } from 'node:fs';
import { setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';

const HELPER_NICENESS = 10;

/** By the number of objects from which each pays. Setting a flag costs a small scan milliseconds. */
const STEPS = [
  // With more inlining, the optimised code is ready only when most of the scan is over.
  { from: 64, take: () => setFlagsFromString('--max-inlined-bytecode-size-cumulative=200') },
  { from: 64, take: putMainThreadFirst },
  // V8 lets the heap grow to four times what is in use, which a large scan cannot afford.
  { from: 30_000, take: () => setFlagsFromString('--heap-growing-percent=50') },
];

/** Gives a function to call with the size of each batch of one scan. */
export function tuner(): (objects: number) => void {
  let seen = 0;
  return (objects) => {
    for (const { from, take } of STEPS) if (seen < from && from <= seen + objects) take();
    seen += objects;
  };
}

/** Node compiles on four threads however few the cores, and they crowd out the scan. */
function putMainThreadFirst(): void {
  try {
    const threads = readdirSync('/proc/self/task').map(Number);
    // In some containers /proc counts from another root, and these ids would be other processes'.
    if (Math.min(...threads) !== process.pid) return;
    for (const id of threads) if (id !== process.pid) setPriority(id, HELPER_NICENESS);
  } catch {
    // Only Linux lists its threads, and the scan is the same without this.
  }
}
