import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scan } from '../../dist/index.js';
import { folderWith } from '../support/cli.js';
import { GIT_VOLUME, gitDeployment, list, live, pod } from '../support/manifests.js';
import { object, workloadSpec } from '../support/objects.js';

const bad = { volumes: [GIT_VOLUME] };

async function findingsIn(files) {
  return (await scan({ cwd: folderWith(files), paths: ['.'], only: ['gitrepo-volume'] })).findings;
}

function findingsOn(...objects) {
  return findingsIn({ 'export.json': list(objects) });
}

function replicaSet(name, owner, replicas) {
  const spec = { replicas, ...workloadSpec('web', bad) };
  return live(object('apps/v1', 'ReplicaSet', `shop/${name}`, { spec }), owner);
}

describe('owners', () => {
  const deployment = live(gitDeployment());
  const set = replicaSet('web-5d9c', deployment, 2);
  const pods = ['a', 'b'].map((name) => live(pod(`shop/web-5d9c-${name}`, bad), set));
  const fixed = live({ ...gitDeployment(), spec: workloadSpec('web') });

  test('a Deployment, its ReplicaSet and its pods are one finding, in any order', async () => {
    const [alone] = await findingsOn(deployment);
    const all = [deployment, set, ...pods];
    const property = fc.asyncProperty(
      fc.shuffledSubarray(all, { minLength: 4 }),
      async (objects) => {
        expect(await findingsOn(...objects)).toMatchObject([
          {
            object: { kind: 'Deployment', name: 'web' },
            path: alone.path,
            fingerprint: alone.fingerprint,
          },
        ]);
      },
    );
    await fc.assert(property, { seed: 136, numRuns: 12 });
  });

  test('they are one also when the export lacks the ReplicaSet', async () => {
    expect(await findingsOn(...pods, deployment)).toMatchObject([
      { object: { kind: 'Deployment' } },
    ]);
  });

  test('pods that still run the old template keep a fixed Deployment red', async () => {
    expect(await findingsOn(fixed, set, ...pods)).toMatchObject([
      { object: { kind: 'Deployment' }, evidence: [{ source: 'ReplicaSet' }] },
    ]);
  });

  test('history does not', async () => {
    const job = object('batch/v1', 'Job', 'shop/once', {
      spec: workloadSpec('once', bad),
      status: { conditions: [{ type: 'Complete', status: 'True' }] },
    });
    const finished = pod('shop/done', bad, { phase: 'Succeeded' });
    expect(
      await findingsOn(fixed, replicaSet('web-old', fixed, 0), live(job), live(finished)),
    ).toEqual([]);
  });

  test('a Deployment scaled to zero is still checked', async () => {
    const idle = { ...deployment, spec: { ...deployment.spec, replicas: 0 } };
    expect(await findingsOn(idle)).toHaveLength(1);
  });
});

describe('fingerprints', () => {
  test('survive a reordered list', async () => {
    const moved = gitDeployment();
    moved.spec.template.spec.volumes.unshift({ name: 'cache', emptyDir: {} });
    const [[before], [after]] = [await findingsOn(gitDeployment()), await findingsOn(moved)];
    expect(after.path).toBe('spec.template.spec.volumes[1].gitRepo');
    expect(after.fingerprint).toBe(before.fingerprint);
  });

  test('tell apart source manifests of one name, but not two exports of one object', async () => {
    const sources = await findingsIn({ 'a.json': gitDeployment(), 'b.json': gitDeployment() });
    expect(new Set(sources.map(({ fingerprint }) => fingerprint)).size).toBe(2);
    const exported = live(gitDeployment());
    expect(await findingsIn({ 'a.json': exported, 'b.json': exported })).toHaveLength(1);
  });
});

describe('pod templates in custom resources', () => {
  const { template } = workloadSpec('web', bad);
  test.each([
    ['argoproj.io/v1alpha1', 'Rollout', { template }, 'spec.template.spec'],
    [
      'keda.sh/v1alpha1',
      'ScaledJob',
      { jobTargetRef: { template } },
      'spec.jobTargetRef.template.spec',
    ],
    [
      'kubeflow.org/v1',
      'TFJob',
      { tfReplicaSpecs: { PS: { template } } },
      'spec.tfReplicaSpecs.PS.template.spec',
    ],
    ['argoproj.io/v1alpha1', 'WorkflowTemplate', bad, 'spec'],
    ['example.com/v1', 'Farm', { groups: [{ pods: template }] }, 'spec.groups[0].pods.spec'],
  ])('%s %s', async (apiVersion, kind, spec, path) => {
    expect(await findingsOn(object(apiVersion, kind, 'shop/web', { spec }))).toMatchObject([
      { object: { kind }, path: `${path}.volumes[0].gitRepo` },
    ]);
  });
});
