// Runs small scans of YAML and JSON, so that V8 compiles what a scan uses, and saves that for src/cli/launch.ts.
import { writeFileSync } from 'node:fs';
import { CACHE_FILE, load } from '../dist/launch.cjs';

const { main, script } = load();
for (const format of ['table', 'json'])
  await main(['node', 'k8s136', 'scan', 'fixtures/demo-cluster', '--no-config', '-o', format]);
await main(['node', 'k8s136', 'scan', 'scripts/warm-up.json', '--no-config', '-o', 'json']);
// The demo cluster is not ready, and that is no failure of the build.
if (process.exitCode !== 2) process.exitCode = 0;
writeFileSync(CACHE_FILE, script.createCachedData());
