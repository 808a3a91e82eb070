import type { ReportGap, RuleResult } from '../../report/schema.js';
import { groupBy } from './order.js';
import { counted, someOf } from './words.js';

export interface SortedGaps {
  denied: ReportGap[];
  other: ReportGap[];
  accepted: ReportGap[];
}

export function sortGaps(gaps: readonly ReportGap[]): SortedGaps {
  return {
    denied: gaps.filter((gap) => !gap.accepted && gap.denied),
    other: gaps.filter((gap) => !gap.accepted && !gap.denied),
    accepted: gaps.filter((gap) => gap.accepted),
  };
}

/** `list secrets, nodes; get nodes/proxy`. */
export function deniedRequests(gaps: readonly ReportGap[]): string {
  const requests = gaps.flatMap((gap) => gap.denied ?? []);
  return groupBy(requests, (request) => request.verb)
    .map((group) => {
      const resources = new Set(group.map((request) => request.resource));
      return `${group[0].verb} ${[...resources].join(', ')}`;
    })
    .join('; ');
}

export interface IdleRules {
  /** `4 rules had no input: no Nodes were read`. */
  summary: string;
  ids: string[];
}

/** The rules that did not run, folded by their reason. */
export function idleRules(rules: readonly RuleResult[]): IdleRules[] {
  const idle = rules.filter(({ status }) => status === 'no-input' || status === 'skipped');
  return groupBy(idle, ({ status, reason }) => `${status} ${reason}`)
    .sort((a, b) => b.length - a.length)
    .map((group) => {
      const { status, reason } = group[0];
      const what = `${counted(group.length, 'rule')} ${status === 'skipped' ? 'skipped' : 'had no input'}`;
      return { summary: reason ? `${what}: ${reason}` : what, ids: group.map((rule) => rule.id) };
    });
}

/** What a gap leaves in doubt, such as `nodes a, b and 7 more`. */
export function gapReach({ nodes = [], namespaces = [] }: ReportGap, limit: number): string {
  return [
    nodes.length > 0 && `${nodes.length === 1 ? 'node' : 'nodes'} ${someOf(nodes, limit)}`,
    namespaces.length > 0 &&
      `${namespaces.length === 1 ? 'namespace' : 'namespaces'} ${someOf(namespaces, limit)}`,
  ]
    .filter(Boolean)
    .join('; ');
}
