// Ties pods to one another through affinity, anti-affinity and topology spread.
import { LabelIndex } from '../kube/label-index.js';
import { type LabelSelector, matchesSelector } from '../kube/selectors.js';
import { groupBy, indexBy } from '../model/groups.js';
import { adding, cached, NONE } from './cache.js';
import type { Pod, Spread, Tally, Topology } from './cluster.js';
import type { NodeSets } from './node-sets.js';
import type { PodTerm, SpreadConstraint } from './objects.js';
import type { Labels } from './records.js';

export class PodIndex {
  private readonly byNamespace: Map<string, Pod[]>;
  private readonly indexes = new Map<string, LabelIndex<Pod>>();

  constructor(
    pods: Pod[],
    private readonly namespaceLabels: Map<string, Labels>,
  ) {
    this.byNamespace = indexBy(pods, (pod) => pod.template.namespace);
  }

  /** A missing selector matches no pod. */
  selectedBy(selector: LabelSelector | undefined, namespace: string): Pod[] {
    const pods = this.byNamespace.get(namespace);
    if (!selector || !pods) return [];
    return cached(this.indexes, namespace, () => new LabelIndex(pods)).selectedBy(selector);
  }

  matchedBy({ labelSelector, namespaces = [], namespaceSelector }: PodTerm): Pod[] {
    const selected = namespaceSelector
      ? [...this.byNamespace.keys()].filter((name) =>
          matchesSelector(namespaceSelector, {
            'kubernetes.io/metadata.name': name,
            ...this.namespaceLabels.get(name),
          }),
        )
      : [];
    return [...new Set([...namespaces, ...selected])].flatMap((name) =>
      this.selectedBy(labelSelector, name),
    );
  }
}

export function relate(pods: Pod[], index: PodIndex, nodeSets: NodeSets): void {
  const joined = new Map<string, Tally[]>();
  const avoided = new Map<string, { matched: Tally; carriers: Tally }>();
  const spread = new Map<Topology, Map<string, Tally>>();

  /** A pod counts only when it matches all the terms. */
  function join(terms: PodTerm[]): Tally[] {
    return cached(joined, JSON.stringify(terms), () => {
      const [first = [], ...others] = terms.map((term) => new Set(index.matchedBy(term)));
      const members = [...first].filter((pod) => others.every((set) => set.has(pod)));
      return terms.map(({ topologyKey }) => tallyOf(members, nodeSets.topologyOf(topologyKey)));
    });
  }

  /** The term keeps its pod from the pods that it matches, and those from its pod. */
  function avoid(carrying: Pod[], term: PodTerm): void {
    const { matched, carriers } = cached(avoided, JSON.stringify(term), () => {
      const topology = nodeSets.topologyOf(term.topologyKey);
      const members = index.matchedBy(term);
      const carriers = tallyOf([], topology);
      carriers.countsCarriers = true;
      const add = adding(carriers);
      for (const member of members) member.avoids = add(member.avoids);
      return { matched: tallyOf(members, topology), carriers };
    });
    const add = adding(matched);
    for (const pod of carrying) pod.avoids = add(pod.avoids);
    enrol(carrying, carriers);
  }

  function spreadOf(pod: Pod, constraint: SpreadConstraint): Spread {
    const { namespace } = pod.template;
    const topology = nodeSets.spreadTopologyOf(constraint, pod.template);
    const selector = spreadSelectorOf(constraint, pod.labels);
    const tally = cached(
      cached(spread, topology, () => new Map<string, Tally>()),
      JSON.stringify([namespace, selector]),
      () => tallyOf(index.selectedBy(selector, namespace), topology),
    );
    return { tally, maxSkew: constraint.maxSkew, minDomains: constraint.minDomains };
  }

  for (const [template, replicas] of indexBy(pods.filter(hasTerms), (pod) => pod.template)) {
    const { namespace, affinity, antiAffinity, spread } = template;
    const scoped = (term: PodTerm): PodTerm =>
      term.namespaces?.length || term.namespaceSelector
        ? term
        : {
            namespaces: [namespace],
            topologyKey: term.topologyKey,
            labelSelector: term.labelSelector,
          };
    for (const term of antiAffinity) avoid(replicas, scoped(term));
    const joins = affinity.length > 0 ? join(affinity.map(scoped)) : NONE;
    for (const alike of groupBy(replicas, (pod) => pod.labels)) {
      const spreads = spread.map((constraint) => spreadOf(alike[0], constraint));
      for (const pod of alike) Object.assign(pod, { joins, spreads });
    }
  }
}

function hasTerms({ template: { affinity, antiAffinity, spread } }: Pod): boolean {
  return affinity.length + antiAffinity.length + spread.length > 0;
}

/** For a spread, an empty selector counts no pod. */
function spreadSelectorOf(
  { labelSelector, matchLabelKeys }: SpreadConstraint,
  labels: Labels,
): LabelSelector | undefined {
  if (!labelSelector) return undefined;
  const { matchExpressions = [] } = labelSelector;
  const own = Object.entries(labels).filter(([key]) => matchLabelKeys.includes(key));
  const matchLabels = { ...labelSelector.matchLabels, ...Object.fromEntries(own) };
  const isEmpty = Object.keys(matchLabels).length + matchExpressions.length === 0;
  return isEmpty ? undefined : { matchLabels, matchExpressions };
}

function tallyOf(members: Pod[], topology: Topology): Tally {
  const tally = { topology, counts: new Map(), size: 0, total: 0, countsCarriers: false };
  enrol(members, tally);
  return tally;
}

function enrol(pods: Pod[], tally: Tally): void {
  const add = adding(tally);
  for (const pod of pods) pod.countedIn = add(pod.countedIn);
  tally.size += pods.length;
}
