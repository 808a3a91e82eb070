// What the baseline and the waivers say has changed.
import type { Cluster } from '../view/fleet.js';
import { counted, staleWaivers, subjectOf } from '../view/words.js';
import { html, prose, type Content } from './markup.js';
import { badge, table, type Section } from './parts.js';

export function fixedSection(clusters: readonly Cluster[]): Section | false {
  const rows = clusters.flatMap(({ name, report }) =>
    (report.baseline?.fixed ?? []).map((finding) => [
      badge('pass', `fixed ${finding.severity}`),
      html`<code>${finding.rule}</code>`,
      [subjectOf(finding), clusterNote(name, clusters)],
    ]),
  );
  return (
    rows.length > 0 && {
      id: 'fixed',
      title: 'Fixed',
      summary: `${counted(rows.length, 'finding')} gone since the baseline`,
      body: html`<div class="card">
        ${table('Fixed findings', ['State', 'Rule', 'Object'], rows)}
      </div>`,
    }
  );
}

export function staleWaiversSection(clusters: readonly Cluster[]): Section | false {
  const rows = clusters.flatMap(({ name, report }) =>
    staleWaivers(report).map(({ state, text }) => [
      badge('warn', state),
      [prose(text), clusterNote(name, clusters)],
    ]),
  );
  return (
    rows.length > 0 && {
      id: 'waivers',
      title: 'Stale waivers',
      summary: `${counted(rows.length, 'waiver')} to renew or remove`,
      body: html`<div class="card">${table('Stale waivers', ['State', 'Waiver'], rows)}</div>`,
    }
  );
}

function clusterNote(name: string, clusters: readonly Cluster[]): Content {
  return clusters.length > 1 && html`<small>${name}</small>`;
}
