import { Engine } from '../engine/engine.js';
import { runEngine } from '../engine/run.js';
import { buildReport } from '../report/build.js';
import type { Report } from '../report/schema.js';
import { findRule } from '../rules/selection.js';
import { setUp, type Setup } from '../rules/setup.js';
import { SnapshotEngine } from '../snapshot/engine.js';
import type { SourceOrSnapshot } from '../snapshot/open.js';
import { codeOwnersIn } from './code-owners.js';
import { denialReachIn } from './denials.js';
import type { ScanOptions } from './options.js';
import { openSource } from './source.js';

/** Scans files or one cluster. Throws `ScanError` when the scan cannot run. */
export async function scan(options: ScanOptions = {}): Promise<Report> {
  const setup = setUpScan(options);
  return reportOn(await openSource(setup, options), setup, options);
}

export function setUpScan(options: ScanOptions): Setup {
  const setup = setUp(options);
  for (const { rule } of options.waivers ?? []) findRule(setup.catalog, rule);
  return setup;
}

export async function reportOn(
  { input, description, snapshot }: SourceOrSnapshot,
  given: Setup,
  options: ScanOptions,
): Promise<Report> {
  // A snapshot sets the scope, as the flags did when it was taken.
  const setup = snapshot
    ? setUp({ ...options, catalog: given.catalog, namespaces: snapshot.namespaces })
    : given;
  const outputs = setup.rules.some((rule) => rule.rehearses)
    ? ['inventory', 'rehearsalShown']
    : ['inventory'];
  const engine = snapshot
    ? new SnapshotEngine(setup, snapshot, outputs)
    : new Engine({ ...setup, outputs });
  return buildReport(await runEngine(engine, input, options), {
    ...options,
    ...setup,
    helm: snapshot?.helm ?? options.helm,
    source: description,
    codeOwnerOf: codeOwnersIn(setup.cwd),
    reachOfDenial: denialReachIn(setup),
  });
}
