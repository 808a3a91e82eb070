import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/build.ts', 'test/support/install-tools.ts'],
    setupFiles: ['test/support/isolate.ts'],
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
