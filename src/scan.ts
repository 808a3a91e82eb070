import { findRule } from './engine/selection.js';
import { buildReport } from './report/build.js';
import type { Report } from './report/schema.js';
import { judge } from './scan/judge.js';
import type { ScanOptions } from './scan/options.js';
import { type Setup, setUp } from './scan/setup.js';
import { openSource, type Source } from './scan/source.js';

/** Scans files or one cluster. Throws `ScanError` when the scan cannot run. */
export async function scan(options: ScanOptions = {}): Promise<Report> {
  const setup = await setUpScan(options);
  return reportOn(await openSource(setup, options), setup, options);
}

export async function setUpScan(options: ScanOptions): Promise<Setup> {
  const setup = await setUp(options);
  for (const { rule } of options.waivers ?? []) findRule(setup.catalog, rule);
  return setup;
}

export async function reportOn(
  source: Source,
  setup: Setup,
  options: ScanOptions,
): Promise<Report> {
  const result = await judge(setup, source.input, { ...options, outputs: ['inventory'] });
  return buildReport(result, { ...options, ...setup, source: source.description });
}
