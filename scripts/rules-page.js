import { severityRanges } from '../dist/tooling.js';

export function rulesPage({ rules, data }) {
  const areas = [...new Set(rules.map((rule) => rule.area))].sort();
  const inArea = (area) => rules.filter((rule) => rule.area === area);
  const lines = [
    '# Rules',
    '<!-- Generated from rules/ by `npm run generate`. -->',
    '`k8s136 explain RULE` shows the same, with examples.',
    [
      '| Area | Rules |',
      '|---|---|',
      ...areas.map((area) => `| ${area} | ${inArea(area).map(linkTo).join(', ')} |`),
    ].join('\n'),
    ...areas.flatMap((area) => [
      `## ${area}`,
      ...inArea(area).flatMap((rule) => sectionOf(rule, data.releases.targets)),
    ]),
  ];
  return `${lines.join('\n\n')}\n`;
}

function linkTo({ id }) {
  return `[${id}](#${id})`;
}

function sectionOf(rule, targets) {
  const sources = rule.sources.map((url) => `<${url}>`).join(', ');
  return [
    `### ${rule.id}`,
    `**${rule.title}.** ${rule.description ?? ''}`.trim(),
    [
      `- Severity: ${severityRanges(rule, targets).join('; ')}`,
      `- Fix: ${rule.remediation}`,
      `- Sources: [the rule](../${rule.file}), ${sources}`,
    ].join('\n'),
  ];
}
