// The files in stored/ were saved by the release that introduced their format. Never regenerate them.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { k8s136, ROOT, scanJson } from '../support/cli.js';

const cwd = join(ROOT, 'test/project/stored/v1');

test('a version 1 report renders', async () => {
  const { code, stdout } = await k8s136(['report', 'report.json'], { cwd });
  expect(stdout).toContain('Deployment shop/web');
  expect(code).toBe(0);
});

test('a version 1 snapshot, config, rule and baseline still work together', async () => {
  const { report } = await scanJson(['snapshot.jsonl.gz', '--config', 'config.yaml'], { cwd });
  expect(report.findings).toMatchObject([
    { rule: 'gitrepo-volume', baseline: 'known' },
    { rule: 'latest-tag', baseline: 'new' },
    { rule: 'service-external-ips', waived: true },
  ]);
  expect(report.gaps).toEqual([]);
});
