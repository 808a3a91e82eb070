import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { k8s136 } from '../support/cli.js';
import { hasControlPlane, startControlPlane } from '../support/control-plane.js';
import { node } from '../support/objects.js';
import { findTool } from '../support/tools.js';

describe.skipIf(!hasControlPlane)('the plan of a live cluster', () => {
  let plane;
  let plan;
  beforeAll(async () => {
    plane = await startControlPlane();
    await plane.create(node('a', { kubeletVersion: 'v1.34.0-eks-642f211' }));
    const KUBECONFIG = plane.kubeconfigWith({
      context: 'arn:aws:eks:eu-west-1:111122223333:cluster/prod',
    });
    plan = JSON.parse((await k8s136(['plan', '-o', 'json'], { env: { KUBECONFIG } })).stdout);
  });
  afterAll(() => plane?.stop());

  test("starts from the server's version, and names the cluster in its commands", () => {
    const last = plan.hops.at(-1);
    expect(plan.source.version.startsWith(`${plan.hops[0].from}.`)).toBe(true);
    expect(last.controlPlane[0].command).toContain(
      '--region eu-west-1 --name prod --kubernetes-version 1.36',
    );
  });

  test('has smoke tests that the API server accepts', async () => {
    // No kubelet runs here, so there is nothing to wait for.
    const kubectl = 'kubectl() { [[ $3 == wait ]] || "$KUBECTL" --cache-dir="$CACHE" "$@"; }';
    const commands = plan.smokeTests
      .filter(({ id }) => id !== 'clean-up')
      .map(({ command }) => command);
    const env = {
      ...process.env,
      KUBECONFIG: plane.kubeconfig,
      KUBECTL: findTool('kubectl'),
      CACHE: `${plane.folder}/cache`,
    };
    await promisify(execFile)(
      'bash',
      ['-ec', [kubectl, ...commands].join('\n').replace('node=NODE', 'node=a')],
      { env },
    );
    const created = await plane.kubectl([
      'get',
      'pods,services',
      '-n',
      'upgrade-smoke',
      '-o',
      'name',
    ]);
    expect(created.trim().split('\n')).toEqual([
      'pod/client',
      'pod/gpu',
      'pod/volume',
      'pod/web',
      'service/web',
    ]);
  });
});
