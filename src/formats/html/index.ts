import { isFleet } from '../../report/fleet.js';
import type { AnyReport, FleetReport, Report } from '../../report/schema.js';
import {
  allManualChecks,
  allRules,
  clustersOf,
  worstClustersFirst,
  type Cluster,
  type InCluster,
} from '../view/fleet.js';
import { counted } from '../view/words.js';
import { blockersSection } from './blockers.js';
import { clustersSection, spreadSection } from './clusters.js';
import { findingsSection } from './findings.js';
import { namespacesSection } from './namespaces.js';
import { nodesSection, poolOf } from './nodes.js';
import { page } from './page.js';
import type { Section } from './parts.js';
import { gapsSection, manualSection, rulesSection } from './unchecked.js';
import { fixedSection, staleWaiversSection } from './upkeep.js';
import { userNamespacesSection } from './user-namespaces.js';
import { headline, verdictPanel } from './verdict.js';

export function renderHtml(report: AnyReport): string {
  const clusters = clustersOf(report);
  const sections = [
    ...(isFleet(report) ? fleetSections(report) : clusterSections(report)),
    fixedSection(clusters),
    staleWaiversSection(clusters),
    rulesSection(clusters.flatMap((cluster) => cluster.report.rules)),
  ];
  return page({
    title: headline(report),
    subject: isFleet(report) ? counted(clusters.length, 'cluster') : (clusters[0]?.name ?? ''),
    version: report.tool.version,
    top: verdictPanel(report),
    sections: sections.filter((section) => section !== false),
  });
}

function clusterSections(report: Report): (Section | false)[] {
  return [
    blockersSection(report.findings, report.rules),
    gapsSection(report.gaps),
    nodesSection(report),
    namespacesSection(report),
    userNamespacesSection(report.nodes, 'Pools', poolOf),
    manualSection(report.manualChecks),
    findingsSection(report.findings, report.rules),
  ];
}

function fleetSections(fleet: FleetReport): (Section | false)[] {
  const clusters = worstClustersFirst(fleet);
  const rules = allRules(clusters);
  const findings = across(clusters, (report) => report.findings);
  const nodes = across(clusters, (report) => report.nodes);
  return [
    clustersSection(clusters),
    blockersSection(findings, rules),
    gapsSection(across(clusters, (report) => report.gaps)),
    spreadSection(clusters),
    userNamespacesSection(nodes, 'Clusters', (node) => node.cluster),
    manualSection(allManualChecks(clusters)),
    findingsSection(findings, rules),
  ];
}

function across<T>(clusters: readonly Cluster[], itemsOf: (report: Report) => T[]): InCluster<T>[] {
  return clusters.flatMap(({ name, report }) =>
    itemsOf(report).map((item) => ({ ...item, cluster: name })),
  );
}
