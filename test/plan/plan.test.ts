import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { load } from 'js-yaml';
import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { plan, renderPlan } from '../../dist/index.js';
import { folderWith, k8s136 } from '../support/cli.js';
import { externalService, gitDeployment, list, live, pod } from '../support/manifests.js';
import { node, object, workloadSpec } from '../support/objects.js';

function planOf(objects, options = { from: '1.35' }) {
  return plan({ cwd: folderWith({ 'in.json': list(objects) }), paths: ['in.json'], ...options });
}

function worker(
  name,
  { pool = 'general', zone = 'a', gpus = 0, kubelet = 'v1.35.0-eks-ac2d5a0', labels = {} } = {},
) {
  const made = node(name, { kubeletVersion: kubelet });
  made.metadata.labels = {
    'eks.amazonaws.com/nodegroup': pool,
    'topology.kubernetes.io/zone': zone,
    ...labels,
  };
  made.status.capacity = { 'nvidia.com/gpu': String(gpus) };
  return made;
}

function commandsIn(markdown) {
  return marked
    .lexer(markdown)
    .filter(({ type }) => type === 'code')
    .map(({ text }) => text);
}

describe('hops', () => {
  test('go one minor at a time, with each finding under the first that it affects', async () => {
    const { hops } = await planOf([gitDeployment(), externalService()], { from: '1.33.4' });
    expect(
      hops.map(({ from, to, findings }) => [from, to, findings.map(({ rule }) => rule)]),
    ).toEqual([
      ['1.33', '1.34', ['gitrepo-volume']],
      ['1.34', '1.35', []],
      ['1.35', '1.36', ['service-external-ips']],
    ]);
  });

  test('move a kubelet just before it would fall out of the skew policy', async () => {
    const nodes = [worker('old', { kubelet: 'v1.32.9' }), worker('new', { kubelet: 'v1.33.1' })];
    const { hops } = await planOf(nodes, { from: '1.33' });
    expect(hops.map(({ nodeUpgrades }) => nodeUpgrades)).toMatchObject([
      [],
      [],
      [{ nodes: ['old'], to: '1.35' }],
    ]);
  });

  test('start from the newest kubelet when nothing else tells, and say so', async () => {
    const { hops, notes } = await planOf([worker('a', { kubelet: 'v1.34.2' })], {});
    expect(hops[0].from).toBe('1.34');
    expect(notes[0]).toContain('--from');
  });

  test('are done once the control plane is there, and the waves hold the nodes that are left', async () => {
    const nodes = [worker('done', { kubelet: 'v1.36.1' }), worker('left')];
    expect(await planOf(nodes, { from: '1.36.1' })).toMatchObject({
      hops: [],
      waves: [{ nodes: ['left'] }],
    });
  });
});

describe('add-ons', () => {
  const running = (name, image) =>
    object('apps/v1', 'Deployment', `${name}/${name}`, {
      spec: workloadSpec(name, { containers: [{ name: 'app', image }] }),
    });
  const namesIn = (findings) => findings.map(({ object }) => object.name);
  const movesOf = ({ hops }) =>
    hops.map((hop) => [namesIn(hop.addonUpgrades), namesIn(hop.addonUpgradesAfter)]);

  test('move before the first hop that they are not listed for', async () => {
    const result = await planOf([running('certs', 'jetstack/cert-manager-controller:v1.19.2')], {
      from: '1.34',
    });
    expect(movesOf(result)).toEqual([
      [[], []],
      [['certs'], []],
    ]);
    expect(renderPlan(result)).toContain('certs/certs): to 1.21 or later');
  });

  test('move in steps while the version they need is too new for the cluster', async () => {
    const result = await planOf([running('calico', 'calico/node:v3.29.4')], { from: '1.33' });
    expect(movesOf(result)).toEqual([
      [['calico'], []],
      [['calico'], []],
      [[], []],
    ]);
    expect(renderPlan(result)).toMatch(
      /lists both 1.33 and 1.34[^]*1.34 → 1.35[^]*to 3.32 or later/,
    );
  });

  test('that match the control plane follow each hop, and are no early fix', async () => {
    const scaler = running('scaler', 'registry.k8s.io/autoscaling/cluster-autoscaler:v1.34.1');
    const result = await planOf([scaler], { from: '1.34' });
    expect(movesOf(result)).toEqual([
      [[], ['scaler']],
      [[], ['scaler']],
    ]);
    expect(result.before.fixes).toEqual([]);
    expect(renderPlan(result)).toMatch(
      /Right after it[^]*: to 1.35[^]*Right after it[^]*: to 1.36/,
    );
  });

  test('that are retired are a fix, and no upgrade', async () => {
    const result = await planOf([running('ui', 'kubernetesui/dashboard:v2.7.0')]);
    expect(movesOf(result)).toEqual([[[], []]]);
    expect(result.before.fixes).toMatchObject([{ findings: [{ rule: 'retired-addon' }] }]);
  });
});

test('the adoption list starts with user namespaces, by namespace', async () => {
  const { after } = await plan({ paths: ['fixtures/demo-cluster'], from: '1.35' });
  expect(after.adoption).toMatchObject([
    { rule: 'adopt-user-namespaces', namespaces: [{ namespace: 'ml' }, { namespace: 'shop' }] },
    { rule: 'adopt-dra' },
  ]);
});

describe('waves', () => {
  test('name the budgets that hold their own nodes', async () => {
    const db = live(
      object('apps/v1', 'StatefulSet', 'shop/db', { spec: { replicas: 1, ...workloadSpec('db') } }),
    );
    const member = live(pod('shop/db-0', { nodeName: 'b' }), db);
    member.metadata.labels = { app: 'db' };
    const budget = object('policy/v1', 'PodDisruptionBudget', 'shop/db', {
      spec: { maxUnavailable: 0, selector: db.spec.selector },
    });
    const { waves } = await planOf([worker('a'), worker('b'), db, member, live(budget)]);
    expect(waves.map(({ nodes, budgets }) => [nodes, budgets.map(({ rule }) => rule)])).toEqual([
      [['a'], []],
      [['b'], ['budget-never-allows']],
    ]);
  });

  test('reach 10%, 50% and 100%, and the first touches every zone and pool', async () => {
    const nodes = Array.from({ length: 30 }, (_, i) =>
      worker(`n${i}`, { pool: `p${Math.floor(i / 10)}`, zone: `z${i % 3}` }),
    );
    const master = worker('master', { labels: { 'node-role.kubernetes.io/control-plane': '' } });
    const { waves, controlPlaneNodes } = await planOf([master, ...nodes]);
    expect(waves.map(({ percent, nodes }) => [percent, nodes.length])).toEqual([
      [10, 3],
      [50, 12],
      [100, 15],
    ]);
    expect(waves[0]).toMatchObject({ zones: ['z0', 'z1', 'z2'], pools: ['p0', 'p1', 'p2'] });
    expect(controlPlaneNodes).toEqual(['master']);
  });

  test('hold every node once, with GPU pools last', async () => {
    const shape = fc.record({
      pool: fc.constantFrom('a', 'b', 'c'),
      zone: fc.constantFrom('x', 'y'),
      gpus: fc.constantFrom(0, 0, 0, 0, 1),
    });
    const property = fc.asyncProperty(fc.array(shape, { maxLength: 25 }), async (shapes) => {
      const { waves } = await planOf(shapes.map((each, index) => worker(String(index), each)));
      const order = waves.flatMap(({ nodes }) => nodes).map(Number);
      expect(order.toSorted((a, b) => a - b)).toEqual([...shapes.keys()]);
      const inGpuPool = order.map((index) =>
        shapes.some(({ pool, gpus }) => gpus && pool === shapes[index].pool),
      );
      expect(inGpuPool).toEqual(inGpuPool.toSorted());
      for (const { nodes, smokeTests } of waves) {
        expect(smokeTests.includes('gpu-allocation')).toBe(nodes.some((name) => shapes[name].gpus));
      }
    });
    await fc.assert(property, { seed: 136, numRuns: 20 });
  });

  test("give a pool's command only in the wave that ends the pool", async () => {
    const { waves } = await planOf(['a', 'b', 'c'].map((name) => worker(name)));
    const finishesPool = ({ steps }) =>
      steps.some(({ command }) => command?.includes('--nodegroup-name general'));
    expect(waves.map(finishesPool)).toEqual([false, false, true]);
  });
});

describe('the runbook', () => {
  test('has its parts in order, and exits 0 whatever the verdict', async () => {
    const { code, stdout } = await k8s136(['plan', 'fixtures/demo-cluster', '--from', '1.35']);
    const parts = [
      'Two weeks before',
      'Namespace `shop`',
      'etcd',
      'The day itself',
      'aws eks update-cluster-version',
      'Wave 1',
      'Wave 3',
      'rolled back',
      'A week after',
      '--baseline',
    ];
    let position = 0;
    for (const part of parts)
      expect((position = stdout.indexOf(part, position)), part).toBeGreaterThan(0);
    expect(code).toBe(0);
  });

  const providers = load(readFileSync('rules/data/providers.yaml', 'utf8'));
  test.each([
    ['eks', { kubeletVersion: 'v1.35.0-eks-ac2d5a0' }, {}, 'aws eks update-cluster-version'],
    ['gke', { kubeletVersion: 'v1.35.5-gke.1000000' }, {}, 'gcloud container clusters upgrade'],
    [
      'aks',
      {},
      { labels: { 'kubernetes.azure.com/agentpool': 'user' } },
      'az aks nodepool upgrade',
    ],
    ['k3s', { kubeletVersion: 'v1.35.1+k3s1' }, {}, 'INSTALL_K3S_VERSION=v1.36'],
    [
      'rke2',
      { kubeletVersion: 'v1.35.1+rke2r1', containerRuntimeVersion: 'containerd://2.1.5-k3s1' },
      {},
      'rke2-agent',
    ],
    ['talos', { osImage: 'Talos (v1.13.0)' }, {}, 'upgrade-k8s --to 1.36'],
    ['openshift', {}, { labels: { 'node.openshift.io/os_id': 'rhcos' } }, 'oc adm upgrade'],
    [
      'kubeadm',
      {},
      { annotations: { 'kubeadm.alpha.kubernetes.io/cri-socket': '' } },
      'kubeadm upgrade apply v1.36',
    ],
    [undefined, { kernelVersion: '6.8.0-1011-azure' }, {}, 'kubectl drain'],
  ])('for %s has its commands, as valid shell', async (id, info, metadata, command) => {
    const made = node('a', info);
    const result = await planOf([{ ...made, metadata: { ...made.metadata, ...metadata } }]);
    const script = commandsIn(renderPlan(result)).join('\n');
    expect(result.source.providerName).toBe(providers.find((each) => each.id === id)?.name);
    expect(script).toContain(command);
    expect(script).not.toContain('{{');
    expect(spawnSync('bash', ['-n'], { input: script, encoding: 'utf8' })).toMatchObject({
      stderr: '',
      status: 0,
    });
  });

  test('keeps names as text, in Markdown and in the shell', async () => {
    const name = "x'; touch ran; $(touch ran) ``` <img src=x>";
    const result = await planOf([
      worker(name, { pool: name }),
      worker('z', { pool: name }),
      gitDeployment(`shop/${name}\n# title`),
    ]);
    expect(marked.parse(renderPlan(result))).not.toMatch(/<img|<h1>title/);

    const cwd = folderWith();
    const commands = result.waves.flatMap(({ steps }) => steps.map(({ command }) => command));
    const script = [
      'kubectl() { printf "%s\\n" "$@"; }; aws() { kubectl "$@"; }',
      ...commands,
    ].join('\n');
    const words = execFileSync('bash', ['-c', script], { cwd, encoding: 'utf8' }).split('\n');
    expect(words.filter((word) => word === name)).toHaveLength(3);
    expect(existsSync(join(cwd, 'ran'))).toBe(false);
  });
});
