import { resolve } from 'node:path';
import type { Catalog } from '../engine/catalog.js';
import { findRule, type Selection, selectRules } from '../engine/selection.js';
import { ScanError } from '../kube/errors.js';
import { didYouMean } from '../kube/suggest.js';
import { minorOf, parseVersion } from '../kube/version.js';
import { loadCatalog } from './catalog.js';
import type { RuleOptions } from './options.js';

interface Releases {
  default: string;
  targets: string[];
  requirements: string[];
}

/** Checked options and selected rules. One setup serves any number of scans. */
export interface Setup extends Selection {
  catalog: Catalog;
  target: string;
  from?: string;
  require: string[];
  namespace?: string;
  cwd: string;
  now: Date;
  /** `YYYY-MM-DD`. */
  today: string;
}

export async function setUp(options: RuleOptions): Promise<Setup> {
  const { require = [], only, skip, namespace, severity = {}, now = new Date() } = options;
  const cwd = resolve(options.cwd ?? '.');
  const catalog = await loadCatalog(options.rules, cwd);
  const releases = releasesOf(catalog);
  const target = checkedTarget(options.target ?? releases.default, releases);
  for (const feature of require) checkRequirement(feature, releases);
  if (namespace === '') throw new ScanError('The namespace is empty. Name one, or leave -n out.');

  const overridden = Object.keys(severity).map((id) => findRule(catalog, id).id);
  const off = overridden.filter((id) => severity[id] === 'off');
  const selection = selectRules(catalog, { target, only, skip, off, namespace });
  const from = options.from === undefined ? undefined : checkedFrom(options.from);
  const today = now.toISOString().slice(0, 10);
  return { ...selection, catalog, target, from, require, namespace, cwd, now, today };
}

export function releasesOf(catalog: Catalog): Releases {
  return catalog.data.releases as Releases;
}

function checkedTarget(text: string, { targets }: Releases): string {
  const target = /^v?\d+\.\d+(\.\d+)?$/.test(text) ? minorOf(text) : text;
  if (targets.includes(target)) return target;
  throw new ScanError(
    `There are no rules for the target "${text}". Use ${targets[0]} to ${targets.at(-1)}.`,
  );
}

function checkedFrom(text: string): string {
  const parts = parseVersion(text);
  if (parts?.[0] !== 1) throw new ScanError(`--from "${text}" is not a release such as 1.35.`);
  return parts.join('.');
}

function checkRequirement(feature: string, { requirements }: Releases): void {
  if (requirements.includes(feature)) return;
  const guess = didYouMean(feature, requirements);
  throw new ScanError(`"${feature}" cannot be required.${guess} Use: ${requirements.join(', ')}.`);
}
