// Where among the hops each add-on moves.
import { compareVersions } from '../kube/version.js';
import type { Finding } from '../report/schema.js';
import type { PlanHop } from './types.js';

type Hop = Pick<PlanHop, 'from' | 'to'>;

/** A retired add-on has no version to move to, so it stays among the fixes. */
export function isAddonUpgrade({ details, severity }: Finding): boolean {
  if (!details?.addon || details.retired) return false;
  return Boolean(details.needs) || severity !== 'info';
}

export function followsControlPlane(finding: Finding): boolean {
  return isAddonUpgrade(finding) && finding.details?.afterControlPlane === true;
}

/** Whether the version that the add-on needs for the target is listed for this release too. */
export function canArriveOn({ details }: Finding, release: string): boolean {
  const least = details?.needsKubernetes;
  return !least || compareVersions(release, String(least)) >= 0;
}

/** `due` are the findings that bite at this hop, and `overdue` those of earlier ones. */
export function addonUpgradesAt(
  hop: Hop,
  hops: Hop[],
  due: Finding[],
  overdue: Finding[],
): Pick<PlanHop, 'addonUpgrades' | 'addonUpgradesAfter'> {
  const previous = hops[hops.indexOf(hop) - 1];
  const unfinished = overdue.filter((finding) => previous && !canArriveOn(finding, previous.from));
  const before = [...unfinished, ...due]
    .filter(isAddonUpgrade)
    .filter((finding) => !followsControlPlane(finding));
  const last = hop === hops.at(-1) ? before.filter((each) => !canArriveOn(each, hop.from)) : [];
  return {
    addonUpgrades: before,
    addonUpgradesAfter: [...[...overdue, ...due].filter(followsControlPlane), ...last],
  };
}
