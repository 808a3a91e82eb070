// A small cluster with a few faults. No controller runs, so owned objects are made by hand.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { crd, node, object, podSpec, workloadSpec } from '../support/objects.ts';

const GIT = { volumes: [{ name: 'site', gitRepo: { repository: 'https://example.com/a.git' } }] };
const ALERTS = `groups:
  - name: storage
    rules:
      - { alert: VolumeErrors, expr: "rate(volume_operation_total_errors[5m]) > 0" }
`;

/** The rules of the built-in `view` role, which only a controller would copy into it. */
export const VIEW = 'system:aggregate-to-view';

export async function createShop(plane) {
  const ports = [{ port: 80 }];
  await plane.create(
    ['shop', 'ops', 'quiet'].map((name) => object('v1', 'Namespace', name)),
    node('new'),
    node('old', { containerRuntimeVersion: 'containerd://1.5.9' }),
    crd('argoproj.io', 'Rollout'),
    object('argoproj.io/v1alpha1', 'Rollout', 'shop/canary', { spec: workloadSpec('canary', GIT) }),
    object('v1', 'Service', 'ops/edge', { spec: { ports, externalIPs: ['192.0.2.1'] } }),
    object('v1', 'ConfigMap', 'ops/alerts', { data: { 'rules.yaml': ALERTS } }),
    object('v1', 'Pod', 'quiet/done', {
      spec: podSpec({ ...GIT, restartPolicy: 'Never' }),
      status: { phase: 'Succeeded' },
    }),
  );
  const [web, mended] = await plane.create(
    object('apps/v1', 'Deployment', 'shop/web', { spec: workloadSpec('web', GIT) }),
    object('apps/v1', 'Deployment', 'quiet/mended', { spec: workloadSpec('mended') }),
  );
  const [replicaSet] = await plane.create(
    owned(web, 'apps/v1', 'ReplicaSet', { ...workloadSpec('web', GIT), replicas: 3 }),
    owned(mended, 'apps/v1', 'ReplicaSet', { ...workloadSpec('mended', GIT), replicas: 0 }),
  );
  const spec = podSpec({ ...GIT, nodeName: 'new' });
  await plane.create([...'abc'].map((suffix) => owned(replicaSet, 'v1', 'Pod', spec, suffix)));
}

function owned(owner, apiVersion, kind, spec, suffix = '1') {
  const { name, namespace, uid } = owner.metadata;
  const reference = { apiVersion: owner.apiVersion, kind: owner.kind, name, uid, controller: true };
  const metadata = { ownerReferences: [reference] };
  return object(apiVersion, kind, `${namespace}/${name}-${suffix}`, { metadata, spec });
}

/** The release `shop/docs`. Its first revision has externalIPs, and both have a gitRepo volume. */
export async function installChart(plane, { password = 'unset' } = {}) {
  const write = (name, content) => plane.write(`chart/${name}`, JSON.stringify(content));
  const service = (spec) =>
    object('v1', 'Service', 'docs', { spec: { ports: [{ port: 80 }], ...spec } });
  const chart = join(plane.folder, 'chart');
  const env = Object.fromEntries(
    ['CACHE', 'CONFIG', 'DATA'].map((name) => [`HELM_${name}_HOME`, join(plane.folder, 'helm')]),
  );
  const values = ['--set', `password=${password}`];
  const upgrade = () =>
    plane.tool('helm', ['upgrade', '--install', 'docs', chart, '-n', 'shop', ...values], { env });

  mkdirSync(join(chart, 'templates'), { recursive: true });
  write('Chart.yaml', { apiVersion: 'v2', name: 'docs', version: '1.0.0' });
  write(
    'templates/deployment.yaml',
    object('apps/v1', 'Deployment', 'docs', { spec: workloadSpec('docs', GIT) }),
  );
  write(
    'templates/secret.yaml',
    object('v1', 'Secret', 'docs', { stringData: { password: '{{ .Values.password }}' } }),
  );
  write('templates/service.yaml', service({ externalIPs: ['192.0.2.2'] }));
  await upgrade();
  write('templates/service.yaml', service({}));
  await upgrade();
}
