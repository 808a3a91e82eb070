import type { RuleResult } from '../../report/schema.js';
import { groupByRule } from '../view/findings.js';
import { counted, figure, someOf, subjectOf } from '../view/words.js';
import type { Listed } from './finding-row.js';
import { html, prose } from './markup.js';
import { filtering, type Section } from './parts.js';

export function blockersSection(
  findings: readonly Listed[],
  rules: readonly RuleResult[],
): Section | false {
  const blockers = findings.filter(({ severity }) => severity === 'blocker');
  const groups = groupByRule(blockers, rules).sort((a, b) => b.counts.blocker - a.counts.blocker);
  const items = groups.map(({ rule, findings: found }) => {
    const places = new Set(found.map((finding) => finding.cluster ?? subjectOf(finding)));
    return html`<li>
      <a href="#findings" data-filter${filtering({ rule: rule.id, severity: 'blocker' })}>
        <span class="badge bad">${figure(found.length)}</span>
        <span><b>${prose(rule.title)}</b> <small>${someOf([...places], 1)}</small></span>
      </a>
    </li>`;
  });
  return (
    groups.length > 0 && {
      id: 'blockers',
      title: 'Blockers',
      summary: `${counted(groups.length, 'cause')} to remove before the upgrade`,
      body: html`<ul class="card causes">
        ${items}
      </ul>`,
    }
  );
}
