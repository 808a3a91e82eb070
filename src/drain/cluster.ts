// The cluster as a rehearsal changes it.
import type { Placement } from '../kube/scheduling.js';
import type { Group } from '../model/groups.js';
import type { Block } from './blocks.js';
import type { BudgetRecord, Labels, NodeRecord, Template } from './records.js';

export interface Node extends NodeRecord {
  pool: string;
  isControlPlane: boolean;
  /** What it offers and what is left, in the order of `Cluster.resources`. */
  capacity: number[];
  free: number[];
  pods: Pod[];
  isOpen: boolean;
  isSpare: boolean;
  /** A spare is in none. */
  block?: Block;
}

export interface Pod {
  template: Template;
  labels: Labels;
  demand: Demand;
  workload: Workload;
  /** A drain leaves it: it is a DaemonSet's, a mirror, on a virtual node, or has no controller. */
  stays: boolean;
  /** Its node was not read. */
  isOnUnknownNode: boolean;
  hasClaims: boolean;
  /** It has a node but has not started, so budgets do not hold it. */
  isPending: boolean;
  /** It is ready whenever it has a node. */
  getsReady: boolean;
  budgets: Budget[];
  /** The tallies that count it. */
  countedIn: Tally[];
  /** Its domain must have a pod of each of these, and none of those. */
  joins: Tally[];
  avoids: Tally[];
  spreads: Spread[];
  /** The pod before it, in a StatefulSet that starts its pods in order. */
  follows?: Pod;
  /** Where it was found. */
  home?: Node;
  node?: Node;
  /** Since the last reset. */
  hasMoved: boolean;
}

/** Where a pod may land, whatever else runs there. */
export interface Reach {
  placement: Placement;
  /** Without spares. */
  nodes: Node[];
  /** The same nodes, by block. */
  runs: Group<Node>[];
  has: (node: Node) => boolean;
  ignoresCordon: boolean;
  /** The reach that it would have without its volumes. */
  withoutVolumes?: Reach;
}

/** What a pod asks of one node. Pods that ask the same share one. */
export interface Demand {
  reach: Reach;
  requests: { resource: number; amount: number }[];
}

/** The domains of one topology key. */
export interface Topology {
  domainOf: (node: Node) => string | undefined;
  /** Without spares. */
  domains: Map<string, Node[]>;
  skipsClosedNodes: boolean;
}

/** How many of some pods are in each domain. */
export interface Tally {
  topology: Topology;
  /** A domain that has lost its pods stays, at zero. */
  counts: Map<string, number>;
  /** The pods that it could count, and those that it does now. */
  size: number;
  total: number;
  /** It counts the pods that carry an anti-affinity term, not those that a term matches. */
  countsCarriers: boolean;
}

export interface Spread {
  tally: Tally;
  maxSkew: number;
  minDomains: number;
}

export interface Workload {
  /** The ids of its pods' controllers, and of their owner. */
  ids: string[];
  /** Of its pods' controllers. Empty for a pod that has none. */
  kind: string;
  pods: Pod[];
  ready: number;
  readyAtStart: number;
}

/** Budgets with one selector are one. */
export interface Budget {
  records: [BudgetRecord, ...BudgetRecord[]];
  pods: Pod[];
  expected: number;
  desired: number;
  healthy: number;
}

export class Cluster {
  spares = new Set<Node>();
  /** The pods that want a node. */
  waiting = new Set<Pod>();
  private movedPods: Pod[] = [];
  private changedNodes = new Set<Node>();
  private readonly waitingAtStart: Pod[] = [];

  constructor(
    readonly nodes: Node[],
    /** Of all the nodes. */
    readonly block: Block,
    readonly pods: Pod[],
    readonly budgets: Budget[],
    readonly resources: string[],
  ) {
    for (const pod of pods) if (pod.home) this.put(pod, pod.home);
  }

  /** The pod has no node in the cluster as it was found. */
  addWaiting(pod: Pod): void {
    this.waitingAtStart.push(pod);
    this.waiting.add(pod);
  }

  /** Puts everything back as it was found. */
  reset(): void {
    for (const pod of this.movedPods) {
      this.lift(pod);
      if (pod.home) this.put(pod, pod.home);
      pod.hasMoved = false;
    }
    for (const node of this.changedNodes) this.setOpen(node, node.takesPods);
    for (const spare of this.spares) this.removeSpare(spare);
    // A set that lives long leaves its old tables in memory that is seldom collected.
    this.waiting = new Set(this.waitingAtStart);
    this.spares = new Set();
    this.changedNodes = new Set();
    this.movedPods = [];
  }

  /** With no node, the pod is gone, and nothing replaces it. */
  move(pod: Pod, to?: Node): void {
    this.lift(pod);
    if (to) this.put(pod, to);
    this.waiting.delete(pod);
    if (!pod.hasMoved) this.movedPods.push(pod);
    pod.hasMoved = true;
  }

  evict(pod: Pod): void {
    this.move(pod);
    if (!pod.stays) this.waiting.add(pod);
  }

  /** Looks at the cluster as it would be without these pods. */
  without<T>(pods: Pod[], look: () => T): T {
    const nodes = pods.map((pod) => pod.node);
    for (const pod of pods) this.lift(pod);
    const result = look();
    pods.forEach((pod, index) => nodes[index] && this.put(pod, nodes[index]));
    return result;
  }

  /** Which of the node's pods must go for the test to pass, if it can. The first ones are the first spared. */
  fewestToRemove(node: Node, pods: Pod[], passes: () => boolean): Pod[] | undefined {
    for (const pod of pods) this.lift(pod);
    const mustGo = (pod: Pod): boolean => {
      this.put(pod, node);
      if (passes()) return false;
      this.lift(pod);
      return true;
    };
    const removed = passes() ? pods.filter(mustGo) : undefined;
    for (const pod of removed ?? pods) this.put(pod, node);
    return removed;
  }

  setOpen(node: Node, isOpen: boolean): void {
    if (node.isOpen === isOpen) return;
    const recounted = node.pods.filter((pod) =>
      pod.countedIn.some(({ topology }) => topology.skipsClosedNodes),
    );
    this.without(recounted, () => (node.isOpen = isOpen));
    this.changedNodes.add(node);
    node.block?.measure();
  }

  /** A new node with the labels, taints, size and DaemonSet pods of another. */
  addSpare(like: Node): Node {
    const name = `${like.name}-spare-${this.spares.size}`;
    const ownNames = [like.name, like.labels['kubernetes.io/hostname']];
    const labels = Object.entries(like.labels).map(([key, value]) => [
      key,
      ownNames.includes(value) ? name : value,
    ]);
    const spare: Node = {
      ...like,
      name,
      labels: Object.fromEntries(labels),
      free: [...like.capacity],
      pods: [],
      isOpen: true,
      isSpare: true,
      block: undefined,
    };
    for (const pod of like.pods) {
      if (pod.workload.kind === 'DaemonSet') this.put({ ...pod, getsReady: false }, spare);
    }
    this.spares.add(spare);
    return spare;
  }

  /** Gives the pods that must find another node. */
  removeSpare(spare: Node): Pod[] {
    const guests = spare.pods.filter((pod) => !pod.stays);
    for (const pod of [...spare.pods]) this.lift(pod);
    this.spares.delete(spare);
    return guests;
  }

  private put(pod: Pod, node: Node): void {
    pod.node = node;
    node.pods.push(pod);
    count(pod, node, 1);
  }

  private lift(pod: Pod): void {
    const { node } = pod;
    if (!node) return;
    pod.node = undefined;
    node.pods.splice(node.pods.indexOf(pod), 1);
    count(pod, node, -1);
    node.block?.cover(node);
  }
}

function count(pod: Pod, node: Node, step: 1 | -1): void {
  for (const { resource, amount } of pod.demand.requests) {
    node.free[resource] = freeOf(node, resource) - step * amount;
  }
  for (const tally of pod.countedIn) {
    const domain = tally.topology.domainOf(node);
    if (domain === undefined || (tally.topology.skipsClosedNodes && !node.isOpen)) continue;
    tally.counts.set(domain, (tally.counts.get(domain) ?? 0) + step);
    tally.total += step;
  }
  if (!pod.getsReady) return;
  pod.workload.ready += step;
  for (const budget of pod.budgets) budget.healthy += step;
}

/** Its StatefulSet makes no replacement until all the earlier pods are ready. */
export function awaitsItsTurn(pod: Pod): boolean {
  for (let earlier = pod.follows; earlier; earlier = earlier.follows) {
    if (!earlier.getsReady || !(earlier.node || earlier.stays)) return true;
  }
  return false;
}

export function freeOf(node: Node, resource: number): number {
  return node.free[resource] ?? 0;
}

/** The pods of the tally in the node's domain. */
export function countAt({ topology, counts }: Tally, node: Node): number {
  const domain = topology.domainOf(node);
  return domain === undefined ? 0 : (counts.get(domain) ?? 0);
}
