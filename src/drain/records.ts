// The compact form in which objects are kept until the stream has ended.
import { controllerOf, deploymentBehind, isHistory } from '../kube/owners.js';
import type { NodeSelectorTerm, Placement, Taint } from '../kube/scheduling.js';
import { compareText } from '../model/compare.js';
import { Copies, detached, repeating } from '../model/copies.js';
import { groupKind, groupOf, type KubeObject, refOf, valueAt } from '../model/object.js';
import { cached, inOrder, NONE } from './cache.js';
import type { Facts } from './facts.js';
import {
  type BudgetObject,
  budgetObject,
  claimObject,
  type JobObject,
  jobObject,
  labelledObject,
  nodeObject,
  podObject,
  type PodSpec,
  type PodTerm,
  type SpreadConstraint,
  statusOf,
  volumeObject,
} from './objects.js';
import { type Amounts, amountsOf, type HostPort, hostPortsOf, requestsOf } from './requests.js';

export type Labels = Record<string, string>;

export interface NodeRecord {
  name: string;
  labels: Labels;
  taints: Taint[];
  providerID: string;
  allocatable: Amounts;
  /** It is neither cordoned nor unhealthy. */
  takesPods: boolean;
  /** It is cordoned or down, and not just starting or leaving. An upgrade leaves it so. */
  staysClosed: boolean;
  /** It stands for a service that runs pods, and is never drained. */
  isVirtual: boolean;
}

/** What the scheduler reads of a pod. Pods that are alike share one. */
export interface Template {
  namespace: string;
  placement: Placement;
  requests: Amounts;
  ports: HostPort[];
  affinity: PodTerm[];
  antiAffinity: PodTerm[];
  spread: SpreadConstraint[];
  priority: number;
  preempts: boolean;
  /** What else decides where it lands: "the scheduler `volcano`". */
  notModelled?: string;
}

/** Ids are `Kind/namespace/name`. */
interface Controller {
  kind: string;
  id: string;
  deployment?: string;
}

export interface PodRecord {
  name: string;
  template: Template;
  labels: Labels;
  controller?: Controller;
  claims: string[];
  nodeName?: string;
  isMirror: boolean;
  isPending: boolean;
  isReady: boolean;
}

interface ControllerRecord {
  /** The id of a ReplicaSet's owner. */
  owner?: string;
  /** The node that its template names. */
  nodeName?: string;
  /** A StatefulSet that does not start its pods in order. */
  isParallel: boolean;
}

export interface BudgetRecord extends BudgetObject {
  namespace: string;
  name: string;
  hasOwner: boolean;
  /** Its operator is known to lift it for a drain. */
  liftsItself: boolean;
}

const PRESSURES = ['MemoryPressure', 'DiskPressure', 'PIDPressure'];

/** An object that was exported twice counts once. */
export class Records {
  readonly nodes = new Map<string, NodeRecord>();
  readonly budgets = new Map<string, BudgetRecord>();
  readonly namespaceLabels = new Map<string, Labels>();
  /** For each volume, the lists of terms that its node must meet. */
  readonly volumeTerms = new Map<string, NodeSelectorTerm[][]>();
  readonly volumeOfClaim = new Map<string, string>();
  readonly controllers = new Map<string, ControllerRecord>();
  readonly jobs = new Map<string, JobObject>();
  readonly images = new Set<string>();
  private readonly podsByNamespace = new Map<string, PodRecord[]>();
  private readonly copies = new Copies();
  private readonly sharedLabels = repeating(detached<Labels>);
  private readonly sharedController = repeating(detached<Controller>);
  private readonly sharedTemplate = repeating((parts: Parameters<Records['templateOf']>) =>
    this.copies.of(this.templateOf(...parts)),
  );

  constructor(private readonly facts: Facts) {}

  /** Throws on a field that is withheld or of the wrong type. */
  add(object: KubeObject): void {
    const { name, namespace = 'default' } = refOf(object);
    if (isHistory(object)) return;
    switch (groupKind(groupOf(object.apiVersion), object.kind)) {
      case 'Node':
        return this.addNode(object, name);
      case 'Pod':
        return this.addPod(object, namespace, name);
      case 'policy/PodDisruptionBudget':
        return this.addBudget(object, namespace, name);
      case 'Namespace':
        return void this.namespaceLabels.set(name, labelledObject.parse(object).metadata.labels);
      case 'PersistentVolume':
        return this.addVolume(object, name);
      case 'PersistentVolumeClaim':
        return this.addClaim(namespace, name, claimObject.parse(object).spec?.volumeName);
      case 'batch/Job':
        return void this.jobs.set(idOf('Job', namespace, name), jobObject.parse(object));
      case 'ReplicationController':
      case 'apps/Deployment':
      case 'apps/ReplicaSet':
      case 'apps/StatefulSet':
        return this.addController(object, namespace, name);
    }
  }

  hasPods(): boolean {
    return this.podsByNamespace.size > 0;
  }

  /** By namespace and name. They are not kept. */
  takePods(): PodRecord[] {
    const pods = inOrder(this.podsByNamespace).flatMap(latestByName);
    this.podsByNamespace.clear();
    return pods;
  }

  private addNode(object: KubeObject, name: string): void {
    const { metadata, spec, status } = nodeObject.parse(object);
    const isClosed =
      spec.unschedulable || (statusOf(status.conditions, 'Ready') ?? 'true') !== 'true';
    const hasPressure = PRESSURES.some((type) => statusOf(status.conditions, type) === 'true');
    const { passingTaints, virtualNodeLabels } = this.facts.drains;
    const taints = spec.taints.filter(({ key }) => !passingTaints.includes(key));
    const isPassing = taints.length < spec.taints.length;
    const node = {
      name,
      labels: metadata.labels,
      taints,
      providerID: spec.providerID,
      allocatable: amountsOf(status.allocatable ?? status.capacity),
      takesPods: !isClosed && !hasPressure && !isPassing,
      staysClosed: isClosed && !isPassing,
      isVirtual: Object.entries(virtualNodeLabels).some(
        ([key, value]) => metadata.labels[key] === value,
      ),
    };
    this.nodes.set(name, detached(node));
  }

  private addPod(object: KubeObject, namespace: string, name: string): void {
    const isManifest = !object.metadata?.uid && !valueAt(object, ['status', 'phase']);
    if (isManifest || object.metadata?.deletionTimestamp) return;
    const {
      metadata,
      spec: { nodeName, volumes = [], ...spec },
      status,
    } = podObject.parse(object);
    const owner = controllerOf(object);
    const deployment = owner && deploymentBehind(object, owner);
    const isPending = status.phase === 'Pending' || !nodeName;
    const claims = volumes.flatMap((each) => each.persistentVolumeClaim?.claimName ?? []);
    cached(this.podsByNamespace, namespace, () => []).push({
      name: detached(name),
      template: this.sharedTemplate([spec, namespace, owner?.kind]),
      labels: this.sharedLabels(metadata.labels),
      controller:
        owner &&
        this.sharedController({
          kind: owner.kind,
          id: idOf(owner.kind, namespace, owner.name),
          deployment: deployment && idOf(deployment.kind, namespace, deployment.name),
        }),
      claims: claims.length > 0 ? detached(claims) : NONE,
      nodeName: nodeName ? this.copies.ofText(nodeName) : undefined,
      isMirror:
        owner?.kind === 'Node' ||
        'kubernetes.io/config.mirror' in (object.metadata?.annotations ?? {}),
      isPending,
      isReady: !isPending && (statusOf(status.conditions, 'Ready') ?? 'true') === 'true',
    });
  }

  private templateOf(spec: PodSpec, namespace: string, controllerKind?: string): Template {
    const { nodeSelector, tolerations, affinity = {}, schedulerName } = spec;
    for (const { image = '' } of spec.containers ?? [])
      if (!this.images.has(image)) this.images.add(detached(image));
    const isOtherScheduler =
      schedulerName && !this.facts.drains.defaultSchedulers.includes(schedulerName);
    const devices = spec.resourceClaims?.length ? 'its resource claims' : undefined;
    // Each pod of a DaemonSet names its own node, and is never placed again.
    const nodeAffinity = controllerKind === 'DaemonSet' ? undefined : affinity.nodeAffinity;
    return {
      namespace,
      placement: { nodeSelector, tolerations, affinity: { nodeAffinity } },
      requests: requestsOf(spec),
      ports: hostPortsOf(spec),
      affinity: affinity.podAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? [],
      antiAffinity: affinity.podAntiAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? [],
      spread:
        spec.topologySpreadConstraints?.filter(
          (each) => each.whenUnsatisfiable !== 'ScheduleAnyway',
        ) ?? [],
      priority: spec.priority ?? 0,
      preempts: spec.preemptionPolicy !== 'Never',
      notModelled: isOtherScheduler ? `the scheduler \`${schedulerName}\`` : devices,
    };
  }

  private addBudget(object: KubeObject, namespace: string, name: string): void {
    const key = `${namespace}/${name}`;
    const { uid, labels = {}, ownerReferences = [] } = object.metadata ?? {};
    // What the cluster holds comes before its manifest.
    if (!uid && this.budgets.has(key)) return;
    const { spec, status } = budgetObject.parse(object);
    // Only in policy/v1 does an empty selector match every pod.
    if (object.apiVersion !== 'policy/v1' && Object.keys(spec.selector ?? {}).length === 0) return;
    const known = this.facts.drains.selfLiftingBudgets;
    const hasOwner = ownerReferences.length > 0;
    const liftsItself =
      new RegExp(known.names).test(name) || known.labels.some((label) => label in labels);
    this.budgets.set(key, detached({ namespace, name, spec, status, hasOwner, liftsItself }));
  }

  private addVolume(object: KubeObject, name: string): void {
    const { metadata, spec, status } = volumeObject.parse(object);
    // Older volumes give their zones in a label, joined by `__`.
    const zones = this.facts.nodeLabels.zone.flatMap(
      (key) => metadata.labels[key]?.split('__') ?? [],
    );
    const inZones = this.facts.nodeLabels.zone.map((key) => ({
      matchExpressions: [{ key, operator: 'In', values: zones }],
    }));
    const terms =
      spec.nodeAffinity?.required?.nodeSelectorTerms ?? (zones.length > 0 ? inZones : undefined);
    this.volumeTerms.set(name, this.copies.of(terms ? [terms] : []));
    if (spec.claimRef?.name && status?.phase === 'Bound') {
      this.addClaim(spec.claimRef.namespace ?? 'default', spec.claimRef.name, name);
    }
  }

  private addClaim(namespace: string, name: string, volume?: string): void {
    if (volume) this.volumeOfClaim.set(`${namespace}/${name}`, volume);
  }

  private addController(object: KubeObject, namespace: string, name: string): void {
    const owner = controllerOf(object);
    const nodeName = valueAt(object, ['spec', 'template', 'spec', 'nodeName']);
    const isParallel =
      object.kind === 'StatefulSet' &&
      valueAt(object, ['spec', 'podManagementPolicy']) === 'Parallel';
    if (!owner && !nodeName && !isParallel) return;
    this.controllers.set(idOf(object.kind, namespace, name), {
      owner:
        owner && object.kind === 'ReplicaSet' ? idOf(owner.kind, namespace, owner.name) : undefined,
      nodeName: nodeName ? String(nodeName) : undefined,
      isParallel,
    });
  }
}

function latestByName(pods: PodRecord[]): PodRecord[] {
  const latest: PodRecord[] = [];
  for (const pod of pods.sort((a, b) => compareText(a.name, b.name))) {
    if (latest.at(-1)?.name !== pod.name) latest.push(pod);
    // It may have been given its node between two exports.
    else if (pod.nodeName) latest[latest.length - 1] = pod;
  }
  return latest;
}

function idOf(kind: string, namespace: string, name: string): string {
  return `${kind}/${namespace}/${name}`;
}
