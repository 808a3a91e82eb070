import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, k8s136 } from '../support/cli.ts';
import { FORMATS, render } from './cases.ts';

const POD = {
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name: 'web', namespace: 'shop' },
  spec: { volumes: [{ name: 'site', gitRepo: { repository: 'https://git.example.com/site' } }] },
};

test('a saved scan renders in every format, with its finding and its gap', async () => {
  const cwd = folderWith({ 'in/pod.json': POD, 'in/broken.yaml': 'apiVersion: v1\nkind: [Pod\n' });
  const { stdout: json } = await k8s136(['scan', 'in', '-o', 'json'], { cwd });
  const saved = join(folderWith({ 'report.json': json }), 'report.json');
  for (const format of FORMATS) {
    const { stdout } = await k8s136(['report', saved, '-o', format], { env: { NO_COLOR: '1' } });
    expect(stdout, format).toContain('gitrepo-volume');
    expect(stdout, format).toContain('in/broken.yaml');
    if (format !== 'json') expect(stdout, format).toBe(await render(JSON.parse(json), format));
  }
});
