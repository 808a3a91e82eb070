const LARGE_SCAN = 30_000;

let seen = 0;

/**
 * V8 lets the heap grow to four times what is in use, which a large scan cannot afford. A small one
 * leaves the flag alone, since setting any makes Node compile its own modules afresh.
 */
export function watchHeap(objects: number): void {
  if (seen >= LARGE_SCAN || (seen += objects) < LARGE_SCAN) return;
  void import('node:v8').then((v8) => v8.setFlagsFromString('--heap-growing-percent=50'));
}
