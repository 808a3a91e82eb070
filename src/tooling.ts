// What the build scripts and some tests use. No part of the public API.
import type { Catalog } from './engine/catalog.js';
import { vocabularyOf } from './engine/load/compiler.js';
import { expressionsIn } from './engine/load/expressions.js';
import { EMPTY_CATALOG } from './engine/load/index.js';
import { addRuleFolder } from './scan/rule-folder.js';

export { configSchema } from './config/schema.js';
export { ruleFileSchema } from './engine/load/schema.js';
export { severityRanges } from './engine/severity.js';
export { fleetReportSchema, reportSchema } from './report/schema.js';
export { reportOn } from './scan.js';
export { builtInCatalog } from './scan/catalog.js';
export { exampleInput } from './scan/examples.js';
export { setUp } from './scan/setup.js';
export { SnapshotLines } from './snapshot/lines.js';

export function compileBuiltInCatalog(folder: string): Catalog {
  return addRuleFolder(EMPTY_CATALOG, folder, '.');
}

/** A module whose default export is for `useTranslations`. */
export function translateCatalog(catalog: Catalog): string {
  const { language } = vocabularyOf(catalog.shared, catalog.data).names;
  return `export default ${language.translateAll(expressionsIn(catalog))};\n`;
}
