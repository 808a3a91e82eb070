// Finds a node for a pod, and preempts when there is none.
import type { Group } from '../model/groups.js';
import { type Budget, type Cluster, type Demand, freeOf, type Node, type Pod } from './cluster.js';
import { filterFor, hasRoom } from './filters.js';

/** Like the real scheduler, it chooses among some of the nodes that fit. */
const CHOICES = 5;
/** After this many nodes a search takes what it has. */
const FEW = 32;

export class Scheduler {
  /** With it, any node that fits may be chosen. Without it, the emptiest is. */
  random?: () => number;
  /** The budgets that have lost a pod to preemption. */
  readonly preempted = new Set<Budget>();
  private readonly lowestPriority: number;
  private cursor = 0;

  constructor(private readonly cluster: Cluster) {
    this.lowestPriority = cluster.pods.reduce(
      (least, pod) => Math.min(least, pod.template.priority),
      Infinity,
    );
  }

  /** Gives the pods that it preempted, or undefined when the pod fits nowhere. */
  place(pod: Pod, likely: Node[] = []): Pod[] | undefined {
    const filter = filterFor(pod, this.cluster);
    const fitting = this.search(pod.demand, (node) => !filter(node), CHOICES, likely);
    const node = this.random
      ? fitting[Math.floor(this.random() * fitting.length)]
      : emptiest(fitting);
    if (!node) return this.preempt(pod);
    this.cluster.move(pod, node);
    return [];
  }

  fitsOn(pod: Pod, node: Node): boolean {
    return (
      hasRoom(pod.demand, node) && pod.demand.reach.has(node) && !filterFor(pod, this.cluster)(node)
    );
  }

  /** Up to `count` nodes that have room and are accepted. Spares and likely nodes are tried first. */
  search(
    demand: Demand,
    accepts: (node: Node) => boolean,
    count: number,
    likely: Node[] = [],
  ): Node[] {
    const found = [...this.cluster.spares, ...likely].filter(
      (node) => hasRoom(demand, node) && demand.reach.has(node) && accepts(node),
    );
    const { nodes, runs } = demand.reach;
    const start = this.startIn(nodes);
    const { block: whole } = this.cluster;
    if (!whole.mayHold(demand)) return found;
    let tried = 0;
    const isEnough = (): boolean => found.length >= (tried < FEW ? count : 1);
    for (let step = 0; step < runs.length && !isEnough(); step++) {
      const run = runs[(((start / FEW) | 0) + step) % runs.length] as Group<Node>;
      const { block } = run[0];
      if (!block?.mayHold(demand)) {
        tried += run.length;
        continue;
      }
      for (let at = 0; at < run.length && !isEnough(); at++, tried++) {
        const node = run[(start + at) % run.length] as Node;
        if (hasRoom(demand, node) && !found.includes(node) && accepts(node)) found.push(node);
      }
      if (found.length === 0) block.measure();
    }
    if (found.length === 0 && runs.length > 1) whole.measure();
    return found;
  }

  /** Each search starts somewhere else. */
  private startIn({ length }: Node[]): number {
    return this.random ? Math.floor(this.random() * length) : (this.cursor += 1);
  }

  private preempt(pod: Pod): Pod[] | undefined {
    if (pod.template.priority <= this.lowestPriority) return undefined;
    const options: { node: Node; victims: Pod[] }[] = [];
    const { nodes } = pod.demand.reach;
    const start = this.startIn(nodes);
    for (
      let step = 0;
      step < nodes.length && options.length < (nodes.length > FEW ? 1 : FEW);
      step++
    ) {
      const node = nodes[(start + step) % nodes.length] as Node;
      const victims = this.victimsOn(node, pod);
      if (victims) options.push({ node, victims });
    }
    const [best] = options.sort((a, b) => worstHarmOf(a.victims) - worstHarmOf(b.victims));
    if (!best) return undefined;
    for (const victim of best.victims) {
      for (const budget of victim.budgets) this.preempted.add(budget);
      this.cluster.evict(victim);
    }
    this.cluster.move(pod, best.node);
    return best.victims;
  }

  /** The pods of lower priority that must go. As many as can are spared, the most valued first. */
  private victimsOn(node: Node, pod: Pod): Pod[] | undefined {
    const lower = outranked(pod, node);
    if (lower.length === 0 || !(node.isOpen || pod.demand.reach.ignoresCordon)) return undefined;
    const byValue = lower.sort((a, b) => harmOf(b) - harmOf(a));
    return this.cluster.fewestToRemove(node, byValue, () => this.fitsOn(pod, node));
  }
}

/** The pods on the node that this one may preempt. */
export function outranked({ template }: Pod, node: Node): Pod[] {
  return template.preempts
    ? node.pods.filter((other) => other.template.priority < template.priority)
    : [];
}

/** Breaking a budget weighs more than any priority. */
function harmOf({ budgets, template }: Pod): number {
  return (
    template.priority + (budgets.some(({ healthy, desired }) => healthy <= desired) ? 2 ** 33 : 0)
  );
}

function worstHarmOf(victims: Pod[]): number {
  return Math.max(...victims.map(harmOf));
}

function emptiest(nodes: Node[]): Node | undefined {
  // The first two resources are CPU and memory.
  const shareFree = (node: Node, resource: number): number =>
    freeOf(node, resource) / (node.capacity[resource] ?? 1) || 0;
  const score = (node: Node): number => shareFree(node, 0) + shareFree(node, 1);
  return nodes.reduce<Node | undefined>(
    (best, node) => (best && score(best) >= score(node) ? best : node),
    undefined,
  );
}
