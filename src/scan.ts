import { findRule } from './engine/selection.js';
import { buildReport } from './report/build.js';
import type { Report } from './report/schema.js';
import { feed, judge } from './scan/judge.js';
import type { ScanOptions } from './scan/options.js';
import { type Setup, setUp } from './scan/setup.js';
import { openSource, type Source } from './scan/source.js';
import type { Header } from './sources/snapshot/format.js';

const OUTPUTS = ['inventory'];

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
  if (source.snapshot) return reportOnSnapshot(source, source.snapshot, options);
  const result = await judge(setup, source.input, { ...options, outputs: OUTPUTS });
  return buildReport(result, { ...options, ...setup, source: source.description });
}

/** The snapshot sets the scope, as the flags did when it was taken. */
async function reportOnSnapshot(
  source: Source,
  header: Header,
  options: ScanOptions,
): Promise<Report> {
  const { SnapshotJudge } = await import('./scan/snapshot-judge.js');
  const setup = await setUp({ ...options, namespace: options.namespace ?? header.namespace });
  const result = await feed(new SnapshotJudge(setup, header, OUTPUTS), source.input, options);
  const context = { ...options, ...setup, helm: header.helm, source: source.description };
  return buildReport(result, context);
}
