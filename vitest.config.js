import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/build.ts', 'test/support/install-tools.ts'],
    setupFiles: ['test/support/isolate.ts'],
    // Much of a test is waiting for a server, so even two cores have room for two at once.
    maxWorkers: Math.min(Math.max(2, availableParallelism() - 1), 6),
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
