// The sections that a cluster and a fleet have in common.
import { reportsIn } from '../../report/fleet.js';
import type { AnyReport, ManualCheck, ReportGap } from '../../report/schema.js';
import { isOpportunity, type RuleGroup } from '../view/findings.js';
import { isWebAddress } from '../view/links.js';
import { deniedHelp, deniedRequests } from '../view/unchecked.js';
import {
  baselineLine,
  counted,
  countsLine,
  severityCounts,
  VERDICT_WORDS,
  verdictTail,
} from '../view/words.js';
import { code, folded, list, paragraphs, prose, shell, text } from './blocks.js';

export const MARKS = {
  'not-ready': '❌',
  incomplete: '❓',
  ready: '✅',
  blocker: '❌',
  warning: '⚠️',
  info: 'ℹ️',
  fail: '❌',
  unknown: '❓',
  warn: '⚠️',
  pass: '✅',
};

export function verdictSection(report: AnyReport): string {
  const reports = reportsIn(report);
  const { verdict, target } = report;
  const baseline = baselineLine(reports);
  return paragraphs(
    `## ${MARKS[verdict]} k8s136: ${VERDICT_WORDS[verdict]} ${text(verdictTail(verdict, target))}`,
    `**${countsLine(reports)}**${baseline ? `. Against the baseline: ${baseline}.` : ''}`,
  );
}

export function manualSection(checks: readonly ManualCheck[]): string {
  return folded(
    `${counted(checks.length, 'check')} to make by hand, which no scan can see`,
    paragraphs(
      ...checks.flatMap(({ title, command }) => [prose(title), command && shell(command)]),
    ),
  );
}

export function deniedParagraph(gaps: readonly ReportGap[]): string {
  if (gaps.length === 0) return '';
  return `**Access denied:** this user may not ${text(deniedRequests(gaps))}. To clear this, ${prose(deniedHelp(gaps))}.`;
}

export function ruleSection({ rule, severity, counts }: RuleGroup, body: string): string {
  const links = rule.sources.filter(isWebAddress).slice(0, 3);
  const sources = links.map(
    (link, index) => `[source${index > 0 ? ` ${index + 1}` : ''}](${link})`,
  );
  return paragraphs(
    `### ${MARKS[severity]} ${prose(rule.title)}`,
    [code(rule.id), severityCounts(counts), ...sources].join(' · '),
    body,
    rule.remediation && `**Fix:** ${prose(rule.remediation)}`,
  );
}

export function infoSections<G extends RuleGroup>(
  groups: G[],
  whereOf: (group: G) => string,
): string[] {
  const info = groups.filter(({ severity }) => severity === 'info');
  const lineOf = (group: G): string =>
    `${code(group.rule.id)} ${prose(group.rule.title)}: ${text(whereOf(group))}`;
  const notices = info.filter((group) => !isOpportunity(group));
  const opportunities = info.filter(isOpportunity);
  return [
    folded(`Good to know: ${counted(notices.length, 'rule')}`, list(notices, 50, lineOf)),
    folded(`Opportunities: ${opportunities.length}`, list(opportunities, 50, lineOf)),
  ];
}
