import { expect, test } from 'vitest';
import { k8s136 } from '../support/cli.js';

async function listed(...args) {
  return JSON.parse((await k8s136(['rules', 'list', '-o', 'json', ...args])).stdout);
}

test('every example of every built-in rule does what it says', async () => {
  const { code, stdout } = await k8s136(['rules', 'test']);
  expect(stdout).toMatch(/^(\d+) of \1 examples passed/);
  expect(code).toBe(0);
});

test('every rule cites upstream by a link', async () => {
  for (const { id, sources } of await listed()) {
    for (const source of sources) expect(source, id).toMatch(/^https:\/\/\S+$/);
  }
});

test('severity follows the target', async () => {
  const severityAt = async (target) =>
    (await listed('--target', target)).find(({ id }) => id === 'service-external-ips').severity;
  expect(await severityAt('1.35')).toBe('none');
  expect(await severityAt('1.36')).not.toBe('none');
});

test('explain gives the fix, the sources and both kinds of example', async () => {
  const { stdout } = await k8s136(['explain', 'gitrepo-volume']);
  for (const part of ['emptyDir', 'https://kep.k8s.io/5040', 'A finding', 'No finding']) {
    expect(stdout).toContain(part);
  }
});
