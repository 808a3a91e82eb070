// Writes the files that are derived from the source. With --check, fails if one is out of date.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { rbac } from '../dist/index.js';
import * as tooling from '../dist/tooling.js';
import { rulesPage } from './rules-page.js';

function jsonSchema(title, schema) {
  const generated = z.toJSONSchema(schema, { target: 'draft-7', io: 'input' });
  return `${JSON.stringify({ $schema: generated.$schema, title, ...generated }, null, 2)}\n`;
}

const catalog = tooling.builtInCatalog();
const files = {
  'deploy/role.yaml': `# What "k8s136 rbac" prints.\n${(await rbac()).yaml}`,
  'docs/rules.md': rulesPage(catalog),
  'schemas/config.schema.json': jsonSchema('k8s136 config', tooling.configSchema),
  'schemas/rule.schema.json': jsonSchema('k8s136 rule', tooling.ruleFileSchema),
  'schemas/report.schema.json': jsonSchema('k8s136 report', tooling.reportSchema),
  'schemas/fleet-report.schema.json': jsonSchema('k8s136 fleet report', tooling.fleetReportSchema),
};

for (const [file, text] of Object.entries(files)) {
  if (existsSync(file) && readFileSync(file, 'utf8') === text) continue;
  if (process.argv.includes('--check')) {
    console.error(`${file} is out of date. Run: npm run generate`);
    process.exitCode = 1;
  } else {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
}
