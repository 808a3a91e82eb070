// Asks real programs what they accept, without starting them.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { ROOT } from '../support/cli.ts';
import { findTool } from '../support/tools.ts';

export function table(name) {
  return parse(readFileSync(join(ROOT, `rules/data/${name}.yaml`), 'utf8'));
}

export function run(name, args) {
  return new Promise((resolve) => {
    execFile(findTool(name), args, (error, stdout, stderr) =>
      resolve({ ok: !error, output: stdout + stderr }),
    );
  });
}

/** With `--version`, a component reads its flags and exits. */
export function withFlags(name, flags) {
  return run(name, ['--version', ...flags]);
}

export async function releaseOf(name) {
  const { output } = await run(name, name === 'kubeadm' ? ['version', '-o', 'short'] : ['--version']);
  return /v(1\.\d+)\./.exec(output)[1];
}

export function staticPod(component, flags, name = component) {
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name, namespace: 'kube-system' },
    spec: { containers: [{ name: component, command: [component, ...flags] }] },
  };
}
