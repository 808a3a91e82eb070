import type {
  AnyReport,
  Finding,
  FleetReport,
  ManualCheck,
  Report,
  ReportGap,
  RuleResult,
} from '../../report/schema.js';
import { groupByRule, type RuleGroup } from './findings.js';
import { groupBy, VERDICTS, type Group } from './order.js';
import { counted, figure } from './words.js';

export interface Cluster {
  /** Unique in its fleet. */
  name: string;
  report: Report;
}

export type InCluster<T> = T & { cluster: string };

export function isFleet(report: AnyReport): report is FleetReport {
  return 'clusters' in report;
}

/** A single report is a fleet of one. Merged reports may share a name, so repeats are numbered. */
export function clustersOf(report: AnyReport): Cluster[] {
  const taken = new Set<string>();
  return (isFleet(report) ? report.clusters : [report]).map((member) => {
    const base = member.source.context || member.source.paths?.join(', ') || member.source.type;
    let name = base;
    for (let copy = 2; taken.has(name); copy++) name = `${base} (${copy})`;
    taken.add(name);
    return { name, report: member };
  });
}

export function worstClustersFirst(fleet: AnyReport): Cluster[] {
  return clustersOf(fleet).sort(
    ({ report: a }, { report: b }) =>
      VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict) ||
      b.summary.blocker - a.summary.blocker ||
      b.summary.warning - a.summary.warning,
  );
}

export function allRules(clusters: readonly Cluster[]): RuleResult[] {
  return firstOfEachId(clusters.flatMap(({ report }) => report.rules));
}

export function allManualChecks(clusters: readonly Cluster[]): ManualCheck[] {
  return firstOfEachId(clusters.flatMap(({ report }) => report.manualChecks));
}

function firstOfEachId<T extends { id: string }>(items: readonly T[]): T[] {
  return groupBy(items, (item) => item.id).map(([first]) => first);
}

export function rulesAcross(clusters: readonly Cluster[]): RuleGroup<InCluster<Finding>>[] {
  const findings = clusters.flatMap(({ name, report }) =>
    report.findings.map((finding) => ({ ...finding, cluster: name })),
  );
  return groupByRule(findings, allRules(clusters));
}

/** The open gaps by id, the most widespread first. */
export function gapsAcross(clusters: readonly Cluster[]): Group<InCluster<ReportGap>>[] {
  const gaps = clusters.flatMap(({ name, report }) =>
    report.gaps.filter((gap) => !gap.accepted).map((gap) => ({ ...gap, cluster: name })),
  );
  return groupBy(gaps, (gap) => gap.id).sort((a, b) => b.length - a.length);
}

export function clusterNames(items: readonly { cluster: string }[]): string[] {
  return [...new Set(items.map((item) => item.cluster))];
}

export function fleetVerdictsLine({ summary }: FleetReport): string {
  const { clusters, notReady, incomplete, ready } = summary;
  const verdicts = `${figure(notReady)} not ready, ${figure(incomplete)} incomplete, ${figure(ready)} ready`;
  return `${counted(clusters, 'cluster')}: ${verdicts}`;
}
