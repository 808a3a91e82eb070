import type { FleetReport } from '../../report/schema.js';
import { isOpportunity } from '../view/findings.js';
import {
  allManualChecks,
  clusterNames,
  fleetVerdictsLine,
  gapsAcross,
  rulesAcross,
  worstClustersFirst,
  type Cluster,
} from '../view/fleet.js';
import { numbersOf } from '../view/nodes.js';
import { sumOver, VERDICTS } from '../view/order.js';
import {
  counted,
  severityCounts,
  someOf,
  staleWaivers,
  tally,
  VERDICT_WORDS,
} from '../view/words.js';
import { drawCluster } from './cluster.js';
import { drawOpportunities, drawRemediation, drawRuleHeadline } from './findings.js';
import { drawGrid, type Cell } from './grid.js';
import type { Screen } from './screen.js';
import { drawDenied, drawGap } from './unchecked.js';
import { drawBaseline, drawManualChecks, drawVerdict } from './verdict.js';

const CLUSTER_ROWS = 25;
const CLUSTER_NAMES = 4;
const GAPS = 10;

export function drawFleet(screen: Screen, fleet: FleetReport): void {
  const clusters = worstClustersFirst(fleet);
  drawVerdict(screen, fleet);
  screen.text(fleetVerdictsLine(fleet), { indent: 2 });
  drawBaseline(screen, fleet.clusters);
  const stale = sumOver(fleet.clusters, (report) => staleWaivers(report).length);
  if (stale > 0) {
    screen.text(`${counted(stale, 'waiver')} expired or unused`, { indent: 2, label: 'note:' });
  }
  drawManualChecks(screen, allManualChecks(clusters));
  drawComparison(screen, clusters);
  drawRules(screen, clusters);
  drawSharedGaps(screen, clusters);
  if (!screen.verbose) {
    screen.blank();
    screen.text("--verbose adds each cluster's own report", { tone: 'quiet' });
    return;
  }
  for (const { name, report } of clusters) {
    screen.blank();
    screen.text('─'.repeat(screen.width), { tone: 'quiet' });
    screen.text(`Cluster ${name}`, { tone: 'strong' });
    drawCluster(screen, report);
  }
}

function drawComparison(screen: Screen, clusters: Cluster[]): void {
  if (clusters.length === 0) return;
  const limit = screen.limit(CLUSTER_ROWS);
  screen.heading('Clusters');
  const head = ['VERDICT', 'CLUSTER', 'VERSION', 'HOPS', 'NODES', 'BLOCKERS', 'WARNINGS', 'GAPS'];
  drawGrid(screen, head, clusters.slice(0, limit).map(clusterRow));
  const hidden = clusters.slice(limit).map(({ report }) => report.verdict);
  screen.more(hidden.length, 2, tally(hidden, VERDICTS));
}

function clusterRow({ name, report }: Cluster): Cell[] {
  const { verdict, source, hops, nodes, summary } = report;
  return [
    { lines: [VERDICT_WORDS[verdict]], tone: verdict },
    source.namespace ? `${name} (namespace ${source.namespace})` : name,
    numbersOf(source.version),
    hops.length,
    nodes.length,
    summary.blocker,
    summary.warning,
    summary.gaps,
  ];
}

function drawRules(screen: Screen, clusters: Cluster[]): void {
  const groups = rulesAcross(clusters);
  for (const group of groups.filter((candidate) => !isOpportunity(candidate))) {
    drawRuleHeadline(screen, group, ` (${severityCounts(group.counts)})`);
    drawWhere(screen, clusterNames(group.findings), 2);
    if (group.severity !== 'info') drawRemediation(screen, group);
  }
  drawOpportunities(screen, groups.filter(isOpportunity));
}

function drawSharedGaps(screen: Screen, clusters: Cluster[]): void {
  const groups = gapsAcross(clusters);
  if (groups.length === 0) return;
  screen.heading('Not checked');
  const denied = groups.filter(([gap]) => gap.denied).flat();
  drawDenied(screen, denied);
  if (denied.length > 0) drawWhere(screen, clusterNames(denied), 4);
  const other = groups.filter(([gap]) => !gap.denied);
  const limit = screen.limit(GAPS);
  for (const group of other.slice(0, limit)) {
    const [gap] = group;
    drawGap(screen, group.length > 1 ? { ...gap, message: `${gap.cluster}: ${gap.message}` } : gap);
    if (gap.help) screen.text(gap.help, { indent: 4, label: 'help:' });
    drawWhere(screen, clusterNames(group), 4);
  }
  screen.more(other.slice(limit).flat().length, 2);
}

function drawWhere(screen: Screen, names: string[], indent: number): void {
  const label = `in ${counted(names.length, 'cluster')}:`;
  screen.text(someOf(names, screen.limit(CLUSTER_NAMES)), { indent, label });
}
