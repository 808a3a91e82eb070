// The scheduler's filters. A refusal is in its words.
import { repellingTaint } from '../kube/scheduling.js';
import { compareText } from '../model/compare.js';
import {
  type Cluster,
  countAt,
  type Demand,
  freeOf,
  type Node,
  type Pod,
  type Reach,
  type Spread,
} from './cluster.js';
import { portsClash } from './requests.js';

/** Why a node in the pod's reach refuses it, if it does. */
export type Filter = (node: Node) => string | undefined;

const staticRefusals = new WeakMap<Reach, Map<string, number>>();

/** It holds until a pod moves. */
export function filterFor(pod: Pod, cluster: Cluster): Filter {
  const togetherness = spreadAndAffinityFor(pod, cluster);
  return (node) => {
    if (!isOpenTo(pod.demand, node)) return 'node(s) were unschedulable';
    if (lacksPorts(pod, node)) return "node(s) didn't have free ports for the requested pod ports";
    const lacking = lackingResource(pod.demand, node);
    if (lacking !== undefined) return shortageOf(cluster.resources[lacking]);
    const refusal = togetherness(node);
    if (refusal) return refusal;
    let repulsion: string | undefined;
    for (const tally of pod.avoids) {
      if (countAt(tally, node) === 0) continue;
      if (!tally.countsCarriers) return "node(s) didn't match pod anti-affinity rules";
      repulsion = "node(s) didn't satisfy existing pods anti-affinity rules";
    }
    return repulsion;
  };
}

/** The filters that more pods on a node may satisfy. It holds until a pod moves. */
export function spreadAndAffinityFor(pod: Pod, cluster: Cluster): Filter {
  const limits = pod.spreads.map((spread) => spreadLimit(spread, pod, cluster));
  return (node) => {
    const isSkewed = pod.spreads.some(
      ({ tally }, at) =>
        tally.topology.domainOf(node) === undefined || countAt(tally, node) > (limits[at] ?? 0),
    );
    if (isSkewed) return "node(s) didn't match pod topology spread constraints";
    return meetsAffinity(pod, node) ? undefined : "node(s) didn't match pod affinity rules";
  };
}

export function hasRoom(demand: Demand, node: Node): boolean {
  return isOpenTo(demand, node) && lackingResource(demand, node) === undefined;
}

/** By host ports or anti-affinity. Like room, these only get worse as pods arrive. */
export function isRepelled(pod: Pod, node: Node): boolean {
  return lacksPorts(pod, node) || pod.avoids.some((tally) => countAt(tally, node) > 0);
}

/** As in a `FailedScheduling` event. */
export function whyUnschedulable(pod: Pod, cluster: Cluster): string {
  const { reach } = pod.demand;
  const refusals = new Map(refusalsOutOf(reach, cluster));
  const filter = filterFor(pod, cluster);
  const [first] = pod.template.ports.length > 0 ? [] : pod.demand.requests;
  let lacking = 0;
  for (const run of reach.runs) {
    if (first && run[0].block?.allLack(first)) lacking += run.length;
    else for (const node of run) add(refusals, filter(node));
  }
  if (first && lacking > 0) add(refusals, shortageOf(cluster.resources[first.resource]), lacking);
  for (const spare of cluster.spares)
    add(refusals, reach.has(spare) ? filter(spare) : refusalOutOf(reach, spare));
  const counts = [...refusals]
    .sort(([a], [b]) => compareText(a, b))
    .map(([why, nodes]) => `${nodes} ${why}`);
  return `0/${cluster.nodes.length + cluster.spares.size} nodes are available: ${counts.join(', ')}`;
}

const VOLUME_REFUSAL = "node(s) didn't match PersistentVolume's node affinity";

function refusalsOutOf(reach: Reach, cluster: Cluster): Map<string, number> {
  const { withoutVolumes, nodes } = reach;
  if (withoutVolumes) {
    const refusals = new Map(refusalsOutOf(withoutVolumes, cluster));
    const count = withoutVolumes.nodes.length - nodes.length;
    return count > 0 ? refusals.set(VOLUME_REFUSAL, count) : refusals;
  }
  let refusals = staticRefusals.get(reach);
  if (!refusals) {
    staticRefusals.set(reach, (refusals = new Map()));
    for (const node of cluster.nodes)
      if (!reach.has(node)) add(refusals, refusalOutOf(reach, node));
  }
  return refusals;
}

function refusalOutOf({ placement, withoutVolumes }: Reach, node: Node): string {
  if (withoutVolumes?.has(node)) return VOLUME_REFUSAL;
  if (placement.nodeName) return "node(s) didn't match the requested node name";
  const taint = repellingTaint(placement, node);
  return taint
    ? `node(s) had untolerated taint {${taint.key}: ${taint.value ?? ''}}`
    : "node(s) didn't match Pod's node affinity/selector";
}

function add(counts: Map<string, number>, key: string | undefined, nodes = 1): void {
  if (key !== undefined) counts.set(key, (counts.get(key) ?? 0) + nodes);
}

function isOpenTo({ reach }: Demand, node: Node): boolean {
  return node.isOpen || reach.ignoresCordon;
}

function lackingResource({ requests }: Demand, node: Node): number | undefined {
  for (const { resource, amount } of requests) if (amount > freeOf(node, resource)) return resource;
  return undefined;
}

function shortageOf(resource?: string): string {
  return resource === 'pods' ? 'Too many pods' : `Insufficient ${resource}`;
}

function lacksPorts({ template }: Pod, node: Node): boolean {
  return template.ports.some((port) =>
    node.pods.some((other) => other.template.ports.some((taken) => portsClash(port, taken))),
  );
}

function meetsAffinity({ joins, countedIn }: Pod, node: Node): boolean {
  if (joins.every((tally) => countAt(tally, node) > 0)) return true;
  // The first of some pods that want to be together may go anywhere.
  return joins.every(
    (tally) =>
      tally.total === 0 && countedIn.includes(tally) && tally.topology.domainOf(node) !== undefined,
  );
}

/** The most pods that a domain may have before it takes this one. */
function spreadLimit(
  { tally, maxSkew, minDomains }: Spread,
  pod: Pod,
  { spares }: Cluster,
): number {
  const { topology, counts } = tally;
  const limit = maxSkew - Number(pod.countedIn.includes(tally));
  const isCounted = (node: Node): boolean => node.isOpen || !topology.skipsClosedNodes;
  const isEmpty = (domain?: string): boolean => domain !== undefined && !counts.get(domain);
  for (const spare of spares) if (isEmpty(topology.domainOf(spare))) return limit;
  for (const [domain, nodes] of topology.domains)
    if (isEmpty(domain) && nodes.some(isCounted)) return limit;
  const occupied = [...counts.values()].filter((pods) => pods > 0);
  return occupied.length < minDomains
    ? limit
    : limit + occupied.reduce((a, b) => Math.min(a, b), Infinity);
}
