import type { FleetReport } from '../../report/schema.js';
import {
  allManualChecks,
  clusterNames,
  fleetVerdictsLine,
  gapsAcross,
  rulesAcross,
  worstClustersFirst,
  type Cluster,
} from '../view/fleet.js';
import { counted, someOf, VERDICT_WORDS } from '../view/words.js';
import { code, list, paragraphs, prose, table, text } from './blocks.js';
import {
  deniedParagraph,
  infoSections,
  manualSection,
  MARKS,
  ruleSection,
  verdictSection,
} from './shared.js';

export function fleetSections(fleet: FleetReport, rows: number): string[] {
  const clusters = worstClustersFirst(fleet);
  const groups = rulesAcross(clusters);
  const head = ['Verdict', 'Cluster', 'Version', 'Nodes', 'Blockers', 'Warnings', 'Gaps'];
  return [
    verdictSection(fleet),
    fleetVerdictsLine(fleet),
    manualSection(allManualChecks(clusters)),
    table(head, clusters, rows, clusterCells),
    gapSection(clusters, rows),
    ...groups
      .filter(({ severity }) => severity !== 'info')
      .map((group) => ruleSection(group, `In ${text(where(group.findings))}`)),
    ...infoSections(groups, (group) => where(group.findings)),
  ];
}

function clusterCells({ name, report }: Cluster): (string | number)[] {
  const { verdict, source, nodes, summary } = report;
  const words = [
    `${MARKS[verdict]} ${VERDICT_WORDS[verdict]}`,
    code(name),
    text(source.version ?? ''),
  ];
  return [...words, nodes.length, summary.blocker, summary.warning, summary.gaps];
}

function gapSection(clusters: Cluster[], rows: number): string {
  const groups = gapsAcross(clusters);
  if (groups.length === 0) return '';
  const denied = groups.filter(([gap]) => gap.denied).flat();
  return paragraphs(
    `### ${MARKS.incomplete} Not checked`,
    denied.length > 0 && `${deniedParagraph(denied)} In ${text(where(denied))}.`,
    list(
      groups.filter(([gap]) => !gap.denied),
      rows,
      (group) => `${code(group[0].id)} in ${text(where(group))}<br>${prose(group[0].message)}`,
    ),
  );
}

function where(items: readonly { cluster: string }[]): string {
  const names = clusterNames(items);
  return `${counted(names.length, 'cluster')}: ${someOf(names, 5)}`;
}
