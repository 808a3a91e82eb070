// One drain: cordon the node, evict within the budgets, place the replacements, bring it back.
import { mayEvict } from './budgets.js';
import { cached } from './cache.js';
import {
  awaitsItsTurn,
  type Budget,
  type Cluster,
  type Node,
  type Pod,
  type Workload,
} from './cluster.js';
import { shuffled } from './random.js';
import { Scheduler } from './scheduler.js';

/** More would stay empty. */
const MAX_SPARES = 10;

/** How a drain ended. The node is still cordoned. */
export interface Drain {
  node: Node;
  spares: Node[];
  /** The pods that could not be evicted, under each of their budgets. */
  held: Map<Budget, Pod[]>;
  /** The evicted and preempted pods that fit nowhere. */
  stranded: Pod[];
  /** The workloads that had no ready replica at some moment. */
  interrupted: Set<Workload>;
}

export class Drainer {
  readonly scheduler: Scheduler;
  /** The pods that were tied to a node that has been replaced. */
  readonly lost = new Set<Pod>();
  private lastBack: Node[] = [];

  constructor(readonly cluster: Cluster) {
    this.scheduler = new Scheduler(cluster);
    for (const pod of cluster.pods) {
      if (pod.home || pod.stays) continue;
      // A pending pod that seems to fit is held up by something else, and is left as it is.
      const fits = this.scheduler.place(pod) !== undefined;
      cluster.reset();
      if (fits) continue;
      pod.getsReady = true;
      cluster.addWaiting(pod);
    }
  }

  /** Starts again from the cluster as it was found. With `random`, every choice is left to it. */
  restart(random?: () => number): void {
    this.cluster.reset();
    this.scheduler.random = random;
    this.lost.clear();
    this.lastBack = [];
  }

  drain(node: Node, spareCount: number): Drain {
    const { cluster } = this;
    const spares = this.addSpares(node, spareCount);
    cluster.setOpen(node, false);
    for (const spare of spares) this.offer(spare);

    const interrupted = new Set<Workload>();
    let left = node.pods.filter((pod) => !pod.stays);
    let stranded: Pod[] = [];
    for (;;) {
      const evicted = new Set<Pod>();
      for (const pod of this.inSomeOrder(left)) {
        if (pod.node !== node || !mayEvict(pod)) continue;
        cluster.evict(pod);
        evicted.add(pod);
        if (pod.getsReady && pod.workload.ready === 0) interrupted.add(pod.workload);
      }
      left = left.filter((pod) => pod.node === node && !evicted.has(pod));
      const held = heldBy(left);
      const waitingBefore = cluster.waiting.size;
      // Before a budget is given up on, its pods that waited from earlier get another try.
      const awaited = evicted.size > 0 ? [] : [...held.keys()].flatMap(({ pods }) => pods);
      stranded = this.settle([...stranded, ...evicted, ...awaited]);
      if (left.length > 0 && (evicted.size > 0 || cluster.waiting.size < waitingBefore)) continue;
      return { node, spares, held, stranded: stranded.filter((pod) => pod.home), interrupted };
    }
  }

  addSpares(like: Node, count: number): Node[] {
    return Array.from({ length: Math.min(count, MAX_SPARES) }, () => this.cluster.addSpare(like));
  }

  /** The upgraded node takes the place of its spares. */
  bringBack({ node, spares, stranded }: Drain, isReplaced: boolean): void {
    const { cluster } = this;
    const [first] = spares;
    const isTied = ({ demand: { reach } }: Pod): boolean =>
      first !== undefined && reach.nodes.length === 1 && reach.has(node) && !reach.has(first);
    for (const pod of isReplaced ? stranded.filter(isTied) : []) {
      cluster.move(pod);
      this.lost.add(pod);
    }
    // Its spares have then taken its place for good.
    cluster.setOpen(node, !node.staysClosed || spares.length > 0);
    this.lastBack = [node];
    const guests = spares.flatMap((spare) => cluster.removeSpare(spare));
    for (const pod of guests) {
      if (this.scheduler.fitsOn(pod, node)) cluster.move(pod, node);
      else cluster.evict(pod);
    }
    this.offer(node);
    this.settle([...stranded, ...guests]);
  }

  /** Lets the pods that are waiting try a node that has just opened. */
  private offer(node: Node): void {
    for (const pod of this.inQueueOrder([...this.cluster.waiting])) {
      if (this.scheduler.fitsOn(pod, node) && !awaitsItsTurn(pod)) this.cluster.move(pod, node);
    }
  }

  /** Places those of the pods that are waiting, and whatever they preempt. Gives the rest. */
  private settle(pods: Pod[]): Pod[] {
    const queue = new Set(pods.filter((pod) => this.cluster.waiting.has(pod)));
    for (let hasPlaced = true; hasPlaced;) {
      hasPlaced = false;
      for (const pod of this.inQueueOrder([...queue])) {
        const victims = !awaitsItsTurn(pod) && this.scheduler.place(pod, this.lastBack);
        if (!victims) continue;
        hasPlaced = true;
        queue.delete(pod);
        for (const victim of victims) if (!victim.stays) queue.add(victim);
      }
    }
    return [...queue];
  }

  private inQueueOrder(pods: Pod[]): Pod[] {
    return this.inSomeOrder(pods).sort((a, b) => b.template.priority - a.template.priority);
  }

  private inSomeOrder(pods: Pod[]): Pod[] {
    const { random } = this.scheduler;
    return random ? shuffled(pods, random) : pods;
  }
}

function heldBy(pods: Pod[]): Map<Budget, Pod[]> {
  const held = new Map<Budget, Pod[]>();
  for (const pod of pods)
    for (const budget of pod.budgets) cached(held, budget, () => []).push(pod);
  return held;
}
