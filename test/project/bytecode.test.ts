import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli.js';

// A V8 flag that is set while the build warms up spoils the cache, and only the start-up time shows it.
test('Node accepts the bytecode that the build saved', () => {
  const script = "require('./dist/launch.cjs').load().script.cachedDataRejected";
  const output = execFileSync(process.execPath, ['-p', `String(${script})`], { cwd: ROOT });
  expect(output.toString()).toBe('false\n');
});
