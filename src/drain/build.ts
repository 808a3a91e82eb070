// Records become a cluster. They are taken in order of name, so the input's order changes nothing.
import { formBlocks } from './blocks.js';
import { budgetsOf } from './budgets.js';
import { cached, inOrder, NONE } from './cache.js';
import { Cluster, type Demand, type Node, type Pod, type Reach, type Workload } from './cluster.js';
import type { Facts } from './facts.js';
import { NodeSets } from './node-sets.js';
import type { NodeRecord, PodRecord, Records } from './records.js';
import { PodIndex, relate } from './relations.js';

/** Every real node offers these, so one that lists none of them was trimmed. */
const UNIVERSAL = ['cpu', 'memory', 'pods', 'ephemeral-storage'];

export function buildCluster(records: Records, names: Facts['nodeLabels']): Cluster {
  // A resource that no node offers is one that the scheduler was told to ignore.
  const offered = [...records.nodes.values()].flatMap((node) => Object.keys(node.allocatable));
  const resources = [...new Set([...UNIVERSAL, ...offered.sort()])];
  const nodes = inOrder(records.nodes).map((record) => nodeOf(record, resources, names));
  const block = formBlocks(nodes);
  const nodeSets = new NodeSets(nodes);
  const maker = new PodMaker(records, nodes, nodeSets, resources);
  const pods = records.takePods().map((record) => maker.podOf(record));
  maker.lineUp();
  const index = new PodIndex(pods, records.namespaceLabels);
  relate(pods, index, nodeSets);
  return new Cluster(nodes, block, pods, budgetsOf(inOrder(records.budgets), index), resources);
}

function nodeOf(record: NodeRecord, resources: string[], names: Facts['nodeLabels']): Node {
  const { labels, allocatable } = record;
  const capacity = resources.map(
    (name) => allocatable[name] ?? (UNIVERSAL.includes(name) ? Infinity : 0),
  );
  return {
    pool: names.pool.map((label) => labels[label]).find(Boolean) ?? '',
    isControlPlane: names.controlPlane.some((label) => label in labels),
    capacity,
    free: [...capacity],
    pods: [],
    isOpen: record.takesPods,
    isSpare: false,
    block: undefined,
    // Last, because V8 gives each object that opens with a spread a slow shape of its own.
    ...record,
  };
}

/** Replicas that differ only in where they run, and how well. */
function isTwin(a: PodRecord, b: PodRecord): boolean {
  const hasOneController = a.controller !== undefined && a.controller === b.controller;
  return (
    hasOneController &&
    a.template === b.template &&
    a.claims === b.claims &&
    !a.isMirror &&
    !b.isMirror
  );
}

class PodMaker {
  private readonly nodes: Map<string, Node>;
  private readonly workloads = new Map<string, Workload>();
  private readonly demands = new Map<Reach, Map<string, Demand>>();
  private last?: { record: PodRecord; pod: Pod };
  private readonly ordered: { pod: Pod; ordinal: number }[] = [];

  constructor(
    private readonly records: Records,
    nodes: Node[],
    private readonly nodeSets: NodeSets,
    private readonly resources: string[],
  ) {
    this.nodes = new Map(nodes.map((node) => [node.name, node]));
  }

  podOf(record: PodRecord): Pod {
    const { template, labels, nodeName } = record;
    const twin = this.last && isTwin(this.last.record, record) ? this.last.pod : undefined;
    const workload = twin?.workload ?? this.workloadOf(record);
    const home = nodeName === undefined ? undefined : this.nodes.get(nodeName);
    const isOnUnknownNode = nodeName !== undefined && !home;
    const pod = {
      template,
      labels,
      workload,
      demand: twin?.demand ?? this.demandOf(record),
      stays:
        isOnUnknownNode ||
        home?.isVirtual === true ||
        ['', 'Node', 'DaemonSet'].includes(workload.kind),
      isOnUnknownNode,
      hasClaims: record.claims.length > 0,
      isPending: record.isPending && home !== undefined,
      getsReady: record.isReady,
      budgets: NONE,
      countedIn: NONE,
      joins: NONE,
      avoids: NONE,
      spreads: NONE,
      follows: undefined,
      home,
      node: undefined,
      hasMoved: false,
    };
    workload.pods.push(pod);
    this.last = { record, pod };
    const { name, controller } = record;
    if (
      controller?.kind === 'StatefulSet' &&
      !this.records.controllers.get(controller.id)?.isParallel
    )
      this.ordered.push({ pod, ordinal: Number(name.split('-').at(-1)) || 0 });
    if (record.isReady) workload.readyAtStart++;
    if (record.isReady && isOnUnknownNode) workload.ready++;
    return pod;
  }

  /** Ties each pod of a StatefulSet that starts them in order to the one before it. */
  lineUp(): void {
    const last = new Map<Workload, Pod>();
    for (const { pod } of this.ordered.sort((a, b) => a.ordinal - b.ordinal)) {
      // One that is pending has been made already.
      if (pod.home) pod.follows = last.get(pod.workload);
      last.set(pod.workload, pod);
    }
  }

  private workloadOf({ controller, isMirror }: PodRecord): Workload {
    const make = (kind: string): Workload => ({
      ids: NONE,
      kind,
      pods: [],
      ready: 0,
      readyAtStart: 0,
    });
    if (!controller || isMirror) return make(isMirror ? 'Node' : '');
    const id =
      this.records.controllers.get(controller.id)?.owner ?? controller.deployment ?? controller.id;
    const workload = cached(this.workloads, id, () => make(controller.kind));
    if (!workload.ids.includes(controller.id))
      workload.ids = [...new Set([id, ...workload.ids, controller.id])];
    return workload;
  }

  private demandOf({ template, controller, claims }: PodRecord): Demand {
    const { controllers, volumeOfClaim, volumeTerms } = this.records;
    // A template that names its node passes the scheduler by.
    const { nodeName } =
      controllers.get(controller?.id ?? '') ?? controllers.get(controller?.deployment ?? '') ?? {};
    const volumes = claims.flatMap(
      (claim) => volumeTerms.get(volumeOfClaim.get(`${template.namespace}/${claim}`) ?? '') ?? [],
    );
    const reach = this.nodeSets.reachOf(nodeName ? { nodeName } : template.placement, volumes);
    const byRequests = cached(this.demands, reach, () => new Map<string, Demand>());
    return cached(byRequests, JSON.stringify(template.requests), () => ({
      reach,
      requests: this.resources
        .map((name, resource) => ({ resource, amount: template.requests[name] ?? 0 }))
        .filter(({ amount }) => amount > 0),
    }));
  }
}
