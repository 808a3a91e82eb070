import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { folderWith, k8s136, problems, scanJson } from '../support/cli.js';
import { cleanService, live, pod } from '../support/manifests.js';
import { object } from '../support/objects.js';
import { RULE, scanWith, service } from './own-rule.js';

test('the rule in the manual passes its examples and finds a fault', async () => {
  const [, rule] = /```yaml\n(.*?)```/s.exec(readFileSync('docs/writing-rules.md', 'utf8'));
  const floating = pod('shop/web', { containers: [{ name: 'app', image: 'app:latest' }] });
  const cwd = folderWith({ 'mine/latest.yaml': rule, 'pod.json': floating });
  expect((await k8s136(['rules', 'test', 'mine'], { cwd })).stdout).toContain('2 of 2');
  const { report } = await scanJson(['pod.json', '--rules', 'mine'], { cwd });
  expect(report.findings).toContainEqual(
    expect.objectContaining({ rule: 'latest-tag', path: 'spec.containers[0].image' }),
  );
});

test("`rules list -o json` escapes the controls in a rule's title", async () => {
  const title = 'a\x9b31m\u202eb';
  const cwd = folderWith({ 'mine/rule.yaml': { ...RULE, title } });
  const { stdout } = await k8s136(['rules', 'list', '--rules', 'mine', '-o', 'json'], { cwd });
  expect(stdout).toContain('a\\u009b31m\\u202eb');
  expect(JSON.parse(stdout)).toContainEqual(expect.objectContaining({ title }));
});

test('`rules test` fails on an example that does not do what it says', async () => {
  const cwd = folderWith({ 'mine/rule.yaml': { ...RULE, when: 'false' } });
  const { code, stdout } = await k8s136(['rules', 'test', 'mine'], { cwd });
  expect(stdout).toContain('FAIL node-port examples.fail[0]: expected a finding, got none');
  expect(code).toBe(1);
});

test.each([
  [{ when: 'object.spec.type ==' }, 'when: '],
  [{ when: 'objekt.spec' }, 'when: unknown name "objekt". Did you mean "object"?'],
  [{ when: '1 + 1' }, 'when: gives int, not true or false'],
  [{ severity: 'warnign' }, 'Did you mean "warning"?'],
  [{ remediation: undefined }, 'remediation: is required'],
  [{ foreach: 'object.spec' }, 'unknown key "foreach". Did you mean "forEach"?'],
  [{ match: { kinds: ['Servce'] } }, 'match.kinds: unknown kind "Servce". Did you mean "Service"?'],
  [{ message: '{{ podSpec.hostname }}' }, 'message: "podSpec" needs "podSpec: true"'],
  [{ let: { a: 'b', b: 'a' } }, 'a circle'],
  [{ collect: { data: { match: RULE.match, select: '1' } } }, '"data" is a built-in name'],
  [{ id: 'flexvolume' }, 'id: "flexvolume" is already the id of'],
  [{ version: 2 }, 'version: expected 1'],
])('a bad rule stops the scan: %j', async (change, cause) => {
  const cwd = folderWith({ 'mine/rule.yaml': { ...RULE, ...change }, 'in.json': service });
  const { code, stdout, stderr } = await k8s136(['scan', 'in.json', '--rules', 'mine'], { cwd });
  expect(stderr).toContain('mine/rule.yaml: ');
  expect(stderr).toContain(cause);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
});

test('a rule keeps an id that a later built-in rule has taken', async () => {
  const open = object('v1', 'Service', 'web/open', { spec: { type: 'NodePort' } });
  const { report } = await scanWith({ ...RULE, id: 'drain-stalls' }, [open]);
  expect(report.findings).toMatchObject([{ rule: 'drain-stalls', message: 'opens a node port' }]);
});

test('a rule that throws is a gap for that object, and the next is still checked', async () => {
  const open = object('v1', 'Service', 'web/open', { spec: { type: 'NodePort' } });
  const { code, report } = await scanWith({ ...RULE, when: "object.spec.type == 'NodePort'" }, [
    service,
    open,
  ]);
  expect(report.gaps).toMatchObject([{ id: 'rule-error:node-port:Service/shop/clean' }]);
  expect(problems(report)).toEqual(['node-port Service/open']);
  expect(report.namespaces.map(({ status }) => status)).toEqual(['unknown', 'warn']);
  expect(code).toBe(3);
});

test('a rule reads tables and shared definitions from its own folder', async () => {
  const { report } = await scanWith(
    { ...RULE, when: 'isWatched' },
    [service, cleanService('web/other')],
    {
      'mine/data/our-teams.yaml': 'watched: [shop]',
      'mine/shared/teams.yaml': {
        let: { isWatched: 'subject.namespace in data.ourTeams.watched' },
      },
    },
  );
  expect(problems(report)).toEqual(['node-port Service/clean']);
});

describe('a rule that compares objects', () => {
  const missingService = {
    ...RULE,
    match: { kinds: ['Ingress'] },
    collect: { services: { match: { kinds: ['Service'] }, select: 'subject.name' } },
    forEach: 'object.spec.defaultBackend.service.name',
    when: "complete('Service', subject.namespace) && !(item in services)",
  };
  const ingresses = ['clean', 'gone'].map((name) =>
    object('networking.k8s.io/v1', 'Ingress', `shop/${name}`, {
      spec: { defaultBackend: { service: { name } } },
    }),
  );

  test('sees objects that arrive later', async () => {
    const { report } = await scanWith(missingService, [...ingresses, live(service)]);
    expect(problems(report)).toEqual(['node-port Ingress/gone']);
  });

  test('calls nothing missing among source manifests', async () => {
    expect(problems((await scanWith(missingService, [...ingresses, service])).report)).toEqual([]);
  });
});

test.each([
  'object.spec.ports[0].port - 1 == 79',
  '!has(object.spec.a.b.c)',
  "quantity('1Gi').isGreaterThan(quantity('1G')) && quantity('500m').asApproximateFloat() == 0.5",
  "semver('1.2.3-rc.1').isLessThan(semver('1.2.3')) && !isSemver('1.2')",
  "versionOf('v1.32.3-eks-473151a') == '1.32.3' && atLeast('1.10', '1.9') && minorOf('1.36.2', -3) == '1.33'",
  '[[3, 1], [1]].flatten().distinct().sort() == [1, 3]',
  "'a1b22'.findAll('[0-9]+') == ['1', '22'] && 'a.b'.replace('.', '/') == 'a/b'",
  "metricsIn('sum by (a) (rate(x{b=\"y\"}[5m])) / z') == ['x', 'z']",
  "matchesSelector({'matchExpressions': [{'key': 'a', 'operator': 'NotIn', 'values': ['b']}]}, {})",
])('CEL: %s', async (when) => {
  expect(problems((await scanWith({ ...RULE, when }, [service])).report)).toEqual([
    'node-port Service/clean',
  ]);
});

describe('with a budget of one pod', () => {
  const metadata = { name: 'web', namespace: 'shop', labels: { app: 'web' } };
  const web = live({ ...pod('shop/web'), metadata });
  const spec = { minAvailable: 1, selector: { matchLabels: metadata.labels } };
  const budget = live(object('policy/v1', 'PodDisruptionBudget', 'shop/web', { spec }));
  const rule = { ...RULE, match: { kinds: ['PodDisruptionBudget'] }, when: 'budgetNeverAllows' };

  test.each([
    ['object.spec.minAvailable', '1'],
    ['budgetNeverAllows', 'true'],
  ])('a shared variable that waits for a collection ignores `budget: %s`', async (own, message) => {
    const hiding = { ...rule, let: { budget: own }, message: '{{ budget }}' };
    const { report } = await scanWith(hiding, [web, budget]);
    expect(report).toMatchObject({ findings: [{ message }], gaps: [] });
  });

  const owned = live({ ...pod('shop/web'), metadata }, object('apps/v1', 'ReplicaSet', 'shop/web'));
  const counting = { ...rule, when: 'true', message: '{{ budgetMostPods }}' };

  test("a controller's pod that is exported twice counts once", async () => {
    const other = { ...owned, metadata: { ...owned.metadata, name: 'web-2', uid: '2' } };
    const { report } = await scanWith(counting, [owned, other, budget, owned, other, other]);
    expect(report.findings).toMatchObject([{ message: '2' }]);
  });

  test.each([
    ['no name', (uid) => ({ name: undefined, generateName: 'web-', uid })],
    ['one name', (uid) => ({ uid })],
    ['one uid', (name) => ({ name })],
    ['no uid', () => ({ uid: undefined })],
  ])("a controller's pods with %s all count", async (_, fields) => {
    const pods = ['1', '2', '3'].map((uid) => ({
      ...owned,
      metadata: { ...owned.metadata, ...fields(uid) },
    }));
    expect((await scanWith(counting, [...pods, budget])).report.findings).toMatchObject([
      { message: '3' },
    ]);
  });

  test('a pod that is exported twice counts once, on the node that it got', async () => {
    const placed = { ...web, spec: { ...web.spec, nodeName: 'n1' } };
    const { report } = await scanWith({ ...rule, message: '{{ budgetNodes }}' }, [
      web,
      placed,
      budget,
    ]);
    expect(report.findings).toMatchObject([{ message: 'n1' }]);
  });
});

test.each([
  [undefined, ['has 1', 'has 3']],
  [false, ['has 1']],
])("with `everyPod: %s`, of an owner's pods that differ: %s", async (everyPod, messages) => {
  const owner = object('apps/v1', 'ReplicaSet', 'shop/web');
  const pods = [2, 1, 3].map((priority) => live(pod(`shop/web-${priority}`, { priority }), owner));
  const rule = {
    ...RULE,
    everyPod,
    match: { podSpec: true },
    when: 'podSpec.priority != 2',
    key: 'podSpec.priority',
    message: 'has {{ podSpec.priority }}',
  };
  const { report } = await scanWith(rule, pods);
  expect(report.findings.map(({ message }) => message).sort()).toEqual(messages);
});

test("the order of an object's keys changes no fingerprint", async () => {
  const checks = ['hostPID', 'hostIPC'].map((field) => ({ forEach: `podSpec.${field}` }));
  const rule = { ...RULE, match: { podSpec: true }, when: 'true', key: "'host'", checks };
  const fingerprintsOf = async (fields) => {
    const { report } = await scanWith(rule, [pod('shop/web', fields)]);
    return Object.fromEntries(report.findings.map(({ path, fingerprint }) => [path, fingerprint]));
  };
  const first = await fingerprintsOf({ hostPID: true, hostIPC: true });
  expect(Object.keys(first)).toHaveLength(2);
  expect(await fingerprintsOf({ hostIPC: true, hostPID: true })).toEqual(first);
});
