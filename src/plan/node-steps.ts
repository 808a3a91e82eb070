import type { NodeResult } from '../report/schema.js';
import type { Runbook } from './runbook.js';
import type { Step } from './types.js';

/** How to move `nodes` to a release. A pool is finished once none of its nodes is left for `later`. */
export function nodeSteps(
  runbook: Runbook,
  nodes: NodeResult[],
  later: NodeResult[],
  to: string,
): Step[] {
  const open = new Set(later.map((node) => node.pool));
  const isFinished = (node: NodeResult): boolean =>
    !node.managedBy && !!node.pool && !open.has(node.pool);
  const poolSteps = distinct(nodes.filter(isFinished).map((node) => node.pool)).flatMap((pool) =>
    runbook.steps('pool', { pool, to }),
  );
  // The provider's pool command drains its own nodes.
  const byHand = poolSteps.length > 0 ? nodes.filter((node) => !isFinished(node)) : nodes;
  return [
    ...distinct(nodes.map((node) => node.managedBy)).flatMap(
      (by) => runbook.table.managedBy[by] ?? [],
    ),
    ...(byHand.length > 0
      ? runbook.steps('nodes', { nodes: byHand.map(({ name }) => name), to })
      : []),
    ...poolSteps,
  ];
}

export function distinct(values: (string | undefined)[]): string[] {
  return [...new Set(values)].filter((value) => value !== undefined);
}
