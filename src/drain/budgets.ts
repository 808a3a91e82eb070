// Disruption budgets, as their controller counts them and the Eviction API applies them.
import { groupBy } from '../model/groups.js';
import { adding } from './cache.js';
import type { Budget, Pod } from './cluster.js';
import type { BudgetRecord } from './records.js';
import type { PodIndex } from './relations.js';

export function budgetsOf(all: BudgetRecord[], index: PodIndex): Budget[] {
  const alike = groupBy(all, ({ namespace, spec }) => JSON.stringify([namespace, spec.selector]));
  return alike.flatMap((records) => {
    const [{ namespace, spec, status }] = records;
    const pods = index.selectedBy(spec.selector, namespace);
    if (pods.length === 0) return [];
    const expected = status.expectedPods || pods.length;
    const desired = spec.maxUnavailable
      ? Math.max(expected - podsMeantBy(spec.maxUnavailable, expected), 0)
      : podsMeantBy(spec.minAvailable ?? '100%', expected);
    // Healthy pods that the input lacks, or that run on a node that it lacks, stay as they are.
    const ready = pods.filter((pod) => pod.getsReady && pod.home).length;
    const elsewhere = pods.filter((pod) => pod.getsReady && !pod.home && pod.stays).length;
    const unseen =
      pods.length < expected ? Math.min(status.currentHealthy - ready, expected - pods.length) : 0;
    const budget = {
      records,
      pods,
      expected,
      desired,
      healthy: elsewhere + Math.max(unseen - elsewhere, 0),
    };
    const add = adding<Budget>(budget);
    for (const pod of pods) pod.budgets = add(pod.budgets);
    return budget;
  });
}

export function mayEvict(pod: Pod): boolean {
  const [budget] = pod.budgets;
  if (!budget || pod.isPending) return true;
  if (hasSeveralBudgets(pod)) return false;
  const { healthy, desired, records } = budget;
  if (!pod.getsReady) {
    if (records[0].spec.unhealthyPodEvictionPolicy === 'AlwaysAllow') return true;
    if (healthy >= desired && desired > 0) return true;
  }
  return healthy > desired && !cannotCount(budget);
}

export function hasSeveralBudgets({ budgets }: Pod): boolean {
  return budgets.length > 1 || budgets.some(({ records }) => records.length > 1);
}

/** Its controller then allows no eviction. */
export function cannotCount({ records }: Budget): boolean {
  return records[0].status.conditions.some(({ reason }) => reason === 'SyncFailed');
}

/** Percentages round up. */
function podsMeantBy(share: string, pods: number): number {
  return share.endsWith('%') ? Math.ceil((parseInt(share) * pods) / 100) : Number(share);
}
