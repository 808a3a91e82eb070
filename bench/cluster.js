// A made-up cluster, with the fields that a real export has. The same size gives the same objects.
import { createHash } from 'node:crypto';

const PODS_PER_APP = 5;
const PODS_PER_NODE = 30;
const APPS_PER_NAMESPACE = 20;
/** One app in this many has a gitRepo volume, so a scan that read everything has a known answer. */
const APPS_PER_BLOCKER = 100;

export function blockersIn(pods) {
  return Math.ceil(pods / PODS_PER_APP / APPS_PER_BLOCKER);
}

/** Nodes and Namespaces first, then each app: its Deployment, ReplicaSet, Service and Pods. */
export function* clusterObjects(pods) {
  const nodes = Math.ceil(pods / PODS_PER_NODE);
  const apps = pods / PODS_PER_APP;
  for (let index = 0; index < nodes; index++) yield node(index);
  for (let index = 0; index < apps / APPS_PER_NAMESPACE; index++) yield namespace(index);
  for (let index = 0; index < apps; index++) yield* app(index, nodes);
}

function hex(seed, length) {
  return createHash('sha256').update(seed).digest('hex').slice(0, length);
}

function timeOf(seed) {
  return new Date(1.76e12 + parseInt(hex(seed, 5), 16) * 1000).toISOString().replace('.000', '');
}

function address(network, index) {
  return `10.${network + (index >> 16)}.${(index >> 8) & 255}.${index & 255}`;
}

function metadata(kind, name, fields) {
  const uid = hex(kind + name, 32).replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  const resourceVersion = String(parseInt(hex(uid, 6), 16));
  return { creationTimestamp: timeOf(name), name, ...fields, resourceVersion, uid };
}

function ownedBy({ apiVersion, kind, metadata: { name, uid } }) {
  return [{ apiVersion, blockOwnerDeletion: true, controller: true, kind, name, uid }];
}

function conditions(name, types) {
  return types.map((type) => ({
    lastProbeTime: null,
    lastTransitionTime: timeOf(name),
    status: 'True',
    type,
  }));
}

function namespace(index) {
  const meta = metadata('Namespace', `team-${index}`);
  return { apiVersion: 'v1', kind: 'Namespace', metadata: meta, status: { phase: 'Active' } };
}

function node(index) {
  const name = `node-${index}`;
  const labels = {
    'kubernetes.io/arch': 'amd64',
    'kubernetes.io/hostname': name,
    'kubernetes.io/os': 'linux',
    'topology.kubernetes.io/zone': `zone-${index % 3}`,
  };
  const capacity = { cpu: '16', memory: '65838112Ki', pods: '110' };
  const images = Array.from({ length: 10 }, (_, image) => ({
    names: [`registry.example.com/app-${index + image}@sha256:${hex(name + image, 64)}`],
    sizeBytes: 50_000_000 + image,
  }));
  const nodeInfo = {
    architecture: 'amd64',
    containerRuntimeVersion: index % 10 ? 'containerd://2.1.4' : 'containerd://1.7.27',
    kernelVersion: '6.8.0-1021-generic',
    kubeletVersion: 'v1.35.2',
    operatingSystem: 'linux',
    osImage: 'Ubuntu 24.04.2 LTS',
  };
  const addresses = [{ address: address(0, index + 1), type: 'InternalIP' }];
  const ready = [{ reason: 'KubeletReady', status: 'True', type: 'Ready' }];
  const status = {
    addresses,
    allocatable: capacity,
    capacity,
    conditions: ready,
    images,
    nodeInfo,
  };
  return {
    apiVersion: 'v1',
    kind: 'Node',
    metadata: metadata('Node', name, { labels }),
    spec: {},
    status,
  };
}

function podSpec(index, name) {
  const container = {
    env: [{ name: 'LOG_LEVEL', value: 'info' }],
    image: `registry.example.com/${name}:1.${index % 40}.0`,
    imagePullPolicy: 'IfNotPresent',
    name: 'app',
    ports: [{ containerPort: 8080, name: 'http', protocol: 'TCP' }],
    resources: { limits: { memory: '512Mi' }, requests: { cpu: '100m', memory: '256Mi' } },
    terminationMessagePath: '/dev/termination-log',
    terminationMessagePolicy: 'File',
    volumeMounts: [{ mountPath: '/etc/app', name: 'config', readOnly: true }],
  };
  const volumes = [{ configMap: { defaultMode: 420, name }, name: 'config' }];
  if (index % APPS_PER_BLOCKER === 0) {
    volumes.push({ gitRepo: { repository: 'https://git.example.com/site.git' }, name: 'site' });
  }
  return {
    containers: [container],
    dnsPolicy: 'ClusterFirst',
    restartPolicy: 'Always',
    schedulerName: 'default-scheduler',
    securityContext: {},
    terminationGracePeriodSeconds: 30,
    volumes,
  };
}

function* app(index, nodes) {
  const name = `app-${index}`;
  const namespace = `team-${Math.floor(index / APPS_PER_NAMESPACE)}`;
  const labels = { 'app.kubernetes.io/name': name };
  const template = { metadata: { creationTimestamp: null, labels }, spec: podSpec(index, name) };
  const spec = { replicas: PODS_PER_APP, selector: { matchLabels: labels }, template };
  const status = { observedGeneration: 1, readyReplicas: PODS_PER_APP, replicas: PODS_PER_APP };
  const workload = (kind, meta) => ({ apiVersion: 'apps/v1', kind, metadata: meta, spec, status });

  const deployment = workload('Deployment', metadata('Deployment', name, { labels, namespace }));
  yield deployment;
  // Built after the yield, so that a server can give the owner its real uid first.
  const owned = { labels, namespace, ownerReferences: ownedBy(deployment) };
  const replicaSet = workload(
    'ReplicaSet',
    metadata('ReplicaSet', `${name}-${hex(name, 10)}`, owned),
  );
  yield replicaSet;
  const ports = [{ name: 'http', port: 80, protocol: 'TCP', targetPort: 8080 }];
  yield {
    apiVersion: 'v1',
    kind: 'Service',
    metadata: metadata('Service', name, { labels, namespace }),
    spec: { clusterIP: address(96, index + 512), ports, selector: labels, type: 'ClusterIP' },
    status: { loadBalancer: {} },
  };
  for (let replica = 0; replica < PODS_PER_APP; replica++) {
    const number = index * PODS_PER_APP + replica;
    yield pod(replicaSet, number, number % nodes);
  }
}

function pod(replicaSet, number, nodeIndex) {
  const { labels, namespace, name: owner } = replicaSet.metadata;
  const { spec } = replicaSet.spec.template;
  const name = `${owner}-${hex(String(number), 5)}`;
  const { image } = spec.containers[0];
  const tolerations = ['not-ready', 'unreachable'].map((taint) => ({
    effect: 'NoExecute',
    key: `node.kubernetes.io/${taint}`,
    operator: 'Exists',
    tolerationSeconds: 300,
  }));
  const container = {
    containerID: `containerd://${hex(name, 64)}`,
    image,
    imageID: `${image}@sha256:${hex(image, 64)}`,
    name: 'app',
    ready: true,
    restartCount: 0,
    state: { running: { startedAt: timeOf(name) } },
  };
  const owned = {
    generateName: `${owner}-`,
    labels,
    namespace,
    ownerReferences: ownedBy(replicaSet),
  };
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: metadata('Pod', name, owned),
    spec: { ...spec, nodeName: `node-${nodeIndex}`, serviceAccountName: 'default', tolerations },
    status: {
      conditions: conditions(name, ['Initialized', 'Ready', 'ContainersReady', 'PodScheduled']),
      containerStatuses: [container],
      hostIP: address(0, nodeIndex + 1),
      phase: 'Running',
      podIP: address(128, number + 1),
      qosClass: 'Burstable',
      startTime: timeOf(name),
    },
  };
}
