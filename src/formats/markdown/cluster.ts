import type { Finding, Report, ReportGap, Status } from '../../report/schema.js';
import { groupByRule, type RuleGroup } from '../view/findings.js';
import { groupAlikeNodes, shortVersions } from '../view/nodes.js';
import { worstNamespacesFirst } from '../view/order.js';
import { idleRules, sortGaps } from '../view/unchecked.js';
import {
  counted,
  evidenceLines,
  figure,
  hopsLine,
  placeOf,
  scopeLine,
  someOf,
  staleWaivers,
  statusTally,
  subjectOf,
  waiverReason,
} from '../view/words.js';
import { code, folded, list, paragraphs, prose, table, text } from './blocks.js';
import {
  deniedParagraph,
  infoSections,
  manualSection,
  MARKS,
  ruleSection,
  verdictSection,
} from './shared.js';

export function clusterSections(report: Report, rows: number): string[] {
  const groups = groupByRule(report.findings, report.rules);
  const scope = [`Scanned ${scopeLine(report)}`, hopsLine(report) ?? [], report.notes].flat();
  return [
    verdictSection(report),
    list(scope, 10, prose),
    manualSection(report.manualChecks),
    gapSection(report, rows),
    ...groups
      .filter(({ severity }) => severity !== 'info')
      .map((group) => ruleSection(group, findingsTable(group, rows))),
    ...inventorySections(report, rows),
    ...infoSections(groups, ({ findings }) => someOf([...new Set(findings.map(subjectOf))], 2)),
    ...setAsideSections(report, rows),
  ];
}

function findingsTable({ findings, severity }: RuleGroup, rows: number): string {
  return table(['Where', 'What'], findings, rows, (finding) => {
    const tags = [finding.severity !== severity && finding.severity, finding.baseline];
    const place = placeOf(finding) ?? finding.path;
    const where = [finding.object && subjectOf(finding), place].flatMap((part) => part || []);
    return [
      [...where.map(code), ...tags.filter(Boolean).map((tag) => `**${tag}**`)].join('<br>'),
      [
        prose(finding.message),
        ...evidenceLines(finding).map((line) => `note: ${prose(line)}`),
        ...(finding.help ? [`help: ${prose(finding.help)}`] : []),
      ].join('<br>'),
    ];
  });
}

function gapSection(report: Report, rows: number): string {
  const { denied, other } = sortGaps(report.gaps);
  if (denied.length + other.length === 0) return '';
  return paragraphs(
    `### ${MARKS.incomplete} Not checked`,
    deniedParagraph(denied),
    list(other, rows, gapLine),
  );
}

function gapLine({ id, message, help }: ReportGap): string {
  return `${code(id)}: ${prose(message)}${help ? `<br>help: ${prose(help)}` : ''}`;
}

function inventorySections({ nodes, namespaces }: Report, rows: number): string[] {
  const nodeHead = ['Status', 'Nodes', 'Kubelet', 'Runtime', 'Kernel', 'User namespaces'];
  const nodeTable = table(nodeHead, groupAlikeNodes(nodes), rows, ([node, ...alike]) => [
    statusText(node.status),
    code(node.name) + (alike.length > 0 ? ` and ${figure(alike.length)} more` : ''),
    ...shortVersions(node).map(text),
    node.userNamespaces.replace('-', ' '),
  ]);
  const namespaceTable = table(
    ['Status', 'Namespace', 'Blockers', 'Warnings', 'Info'],
    worstNamespacesFirst(namespaces),
    rows,
    ({ status, name, blocker, warning, info }) => [
      statusText(status),
      code(name),
      blocker,
      warning,
      info,
    ],
  );
  return [
    folded(`Nodes: ${statusTally(nodes)}`, nodeTable),
    folded(`Namespaces: ${statusTally(namespaces)}`, namespaceTable),
  ];
}

function statusText(status: Status): string {
  return `${MARKS[status]} ${status}`;
}

function setAsideSections(report: Report, rows: number): string[] {
  const fixed = report.baseline?.fixed ?? [];
  const waived = report.findings.filter((finding) => finding.waived);
  const stale = staleWaivers(report);
  const { accepted } = sortGaps(report.gaps);
  return [
    folded(`Fixed since the baseline: ${figure(fixed.length)}`, list(fixed, rows, findingName)),
    folded(
      `Waived: ${figure(waived.length)}`,
      list(waived, rows, (finding) => `${findingName(finding)}: ${prose(waiverReason(finding))}`),
    ),
    folded(
      `${counted(stale.length, 'waiver')} to renew or remove`,
      list(stale, rows, (waiver) => `${waiver.state}: ${prose(waiver.text)}`),
    ),
    folded(
      counted(accepted.length, 'accepted gap'),
      list(accepted, rows, (gap) => `${code(gap.id)}: ${prose(gap.reason ?? gap.message)}`),
    ),
    folded(
      'Rules that did not run',
      list(idleRules(report.rules), rows, ({ summary }) => prose(summary)),
    ),
  ];
}

function findingName(finding: Finding): string {
  return `${code(finding.rule)} ${code(subjectOf(finding))}`;
}
