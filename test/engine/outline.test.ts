// Of a controller's pods in JSON, only an outline is parsed. YAML is always parsed whole.
import { dump } from 'js-yaml';
import { expect, test } from 'vitest';
import { scan } from '../../dist/index.js';
import { builtInCatalog } from '../../dist/tooling.js';
import { folderWith, problems, scanJson } from '../support/cli.js';
import { GIT_VOLUME, list, live, pod } from '../support/manifests.js';
import { object, podSpec, workloadSpec } from '../support/objects.js';

const { rules } = builtInCatalog();
const now = new Date('2026-06-01');
const owner = object('apps/v1', 'ReplicaSet', 'shop/web-5d9c');

function podsOf(controller, count, { metadata, spec = podSpec(), status } = {}) {
  const { name, namespace } = controller.metadata;
  return Array.from({ length: count }, (_, index) => {
    const own = { ...metadata, namespace, name: `${name}-${(index + 2) % count}` };
    const placed = { nodeName: `node-${index}`, ...spec };
    return live({ apiVersion: 'v1', kind: 'Pod', metadata: own, spec: placed, status }, controller);
  });
}

/** The object, and what a controller would make of it. */
function withOffspring(made) {
  const template = made.kind === 'Pod' ? made : made.spec?.template;
  if (!template?.spec || !made.metadata?.name) return [live({ metadata: {}, ...made })];
  const { name, namespace } = made.metadata;
  const spec = { replicas: 3, template: { metadata: template.metadata, spec: template.spec } };
  const set = object('apps/v1', 'ReplicaSet', `${namespace ?? 'default'}/${name}-5d9c`, { spec });
  const parent = { ...made, apiVersion: 'apps/v1', kind: 'Deployment' };
  return [live(set, parent), ...podsOf(set, 3, template)];
}

async function expectSameAsWhole(
  objects,
  options = {},
  json = (value) => JSON.stringify(value, null, 4),
) {
  const read = async (content) => {
    const cwd = folderWith({ export: content, ...options.files });
    const report = await scan({ cwd, paths: ['export'], now, ...options });
    const unplaced = (all) =>
      all.map((each) => JSON.stringify({ ...each, location: undefined })).sort();
    return {
      report,
      facts: { ...report, findings: unplaced(report.findings), gaps: unplaced(report.gaps) },
    };
  };
  const outlined = await read(json(list(objects)));
  expect(outlined.facts).toEqual((await read(dump(list(objects), { noRefs: true }))).facts);
  return outlined.report;
}

function collecting(collection) {
  const rule = {
    ...{ id: 'mine', title: 'Mine', remediation: 'None.', sources: ['https://example.com'] },
    collect: { seen: { match: { kinds: ['Pod'] }, ...collection } },
    match: { kinds: ['Namespace'] },
    severity: 'info',
    message: '{{ seen }}',
    examples: { fail: [object('v1', 'Namespace', 'shop')], pass: [pod('shop/web')] },
  };
  return { rules: ['mine'], only: ['mine'], files: { 'mine/rule.yaml': rule } };
}

test('the examples of every rule, as a controller would stamp them out', async () => {
  const failed = new Set();
  for (const { examples } of rules) {
    for (const { objects, target, from } of examples.fail) {
      if (!objects.some(({ kind, spec }) => kind === 'Pod' || spec?.template)) continue;
      const { findings } = await expectSameAsWhole(objects.flatMap(withOffspring), {
        target,
        from,
      });
      for (const { rule } of findings) failed.add(rule);
    }
  }
  expect(failed.size).toBeGreaterThan(20);
});

test('one pod among its like that differs is found, on its own line', async () => {
  const pods = podsOf(owner, 5);
  pods[3].spec.volumes = [GIT_VOLUME];
  const { findings, summary } = await expectSameAsWhole(pods);
  const lines = JSON.stringify(list(pods), null, 4).split('\n');
  expect(findings).toMatchObject([
    { location: { line: lines.findIndex((line) => line.includes('"gitRepo"')) + 1 } },
  ]);
  expect(summary.objects).toBe(5);
});

test.each([
  ['an escaped key', (json) => json.replace('gitRepo', 'git\\u0052epo')],
  ['a later duplicate key', (json) => json.replace('"volumes"', '"volumes":[],"volumes"')],
  ['a null before it', (json) => json.replace('"spec":{', '"spec":{"volumes":null,')],
])('%s hides no finding', async (_, spoil) => {
  const pods = podsOf(owner, 1, { spec: podSpec({ volumes: [GIT_VOLUME] }) });
  const report = await expectSameAsWhole(pods, {}, (value) => spoil(JSON.stringify(value)));
  expect(report.verdict).toBe('not-ready');
});

test('a budget counts every pod, and every node that one is on', async () => {
  const metadata = { labels: { app: 'web' } };
  const pods = podsOf(owner, 4, { metadata, status: { phase: 'Running' } });
  const finished = podsOf(owner, 1, { metadata, status: { phase: 'Failed' } });
  const budget = (minAvailable) => {
    const spec = { minAvailable, selector: workloadSpec('web').selector };
    return live(object('policy/v1', 'PodDisruptionBudget', 'shop/web', { spec }));
  };
  expect((await expectSameAsWhole([...pods, ...finished, budget(3)])).findings).toEqual([]);
  const { findings } = await expectSameAsWhole([...pods, ...finished, budget(4)]);
  expect(JSON.stringify(findings)).toMatch(/node-0.*node-1.*node-2.*node-3/);
});

test.each([
  [{ select: 'subject.name' }, 'web-5d9c-0'],
  [{ select: { owner: 'controllerRef.name' } }, '"podCount":3'],
  [{ select: 'object.spec.containers[0].image' }, 'app:1'],
  [{ select: "object['spec'].containers[0].image" }, 'app:1'],
  [{ select: 'cel.bind(spec, object.spec, spec.containers[0].image)' }, 'app:1'],
  [{ select: 'containers[0].image', match: { kinds: ['Pod'], podSpec: true } }, 'app:1'],
  [{ select: 'subject.kind', everyPod: true }, 'Pod, Pod, Pod'],
  [{ select: { one: 1 }, when: "object.spec.nodeName == 'node-1'" }, '"podCount":1'],
  [{ select: { one: 1 }, when: "subject.name.endsWith('-1')" }, '"podCount":1'],
])("a user's collection gets all that it reads: %j", async (collection, text) => {
  const objects = [...podsOf(owner, 3), object('v1', 'Namespace', 'shop')];
  const { findings } = await expectSameAsWhole(objects, collecting(collection));
  expect(findings).toMatchObject([{ message: expect.stringContaining(text) }]);
});

test('without WebAssembly, a scan finds the same', async () => {
  const pods = podsOf(owner, 3);
  pods[1].spec.volumes = [GIT_VOLUME];
  const cwd = folderWith({ 'pods.json': list(pods) });
  const { report } = await scanJson(['.'], { cwd, env: { NODE_OPTIONS: '--jitless' } });
  expect(problems(report)).toEqual(['gitrepo-volume ReplicaSet/web-5d9c']);
  expect(report.summary.objects).toBe(3);
});
