import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli.ts';

/** The backticked words in the last cell of every table that ends in a `Rule` column. */
function rulesOnPage() {
  const tables = readFileSync(join(ROOT, 'docs/coverage.md'), 'utf8').split('\n\n');
  const rows = tables.filter((table) => /^\|.*\| Rule \|\n/.test(table)).join('\n');
  const cells = rows.split('\n').map((row) => row.split('|').at(-2) ?? '');
  return new Set(cells.flatMap((cell) => [...cell.matchAll(/`([^`]+)`/g)].map(([, id]) => id)));
}

function builtInRules() {
  const files = readdirSync(join(ROOT, 'rules'), { recursive: true });
  const texts = files
    .filter((file) => file.endsWith('.yaml'))
    .map((file) => readFileSync(join(ROOT, 'rules', file), 'utf8'));
  return new Set(texts.flatMap((text) => /^id: (\S+)/m.exec(text)?.[1] ?? []));
}

test('the coverage page names every rule, and only real ones', () => {
  expect([...rulesOnPage()].sort()).toEqual([...builtInRules()].sort());
});
