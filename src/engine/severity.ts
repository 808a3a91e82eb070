import { compareVersions } from '../kube/version.js';
import type { Check, Rule, Severity, SeverityCase } from './catalog.js';

export const SEVERITIES = ['blocker', 'warning', 'info'] as const satisfies readonly Severity[];

export function isWorse(severity: Severity, than: Severity): boolean {
  return SEVERITIES.indexOf(severity) < SEVERITIES.indexOf(than);
}

export function stepAt(
  { steps }: SeverityCase,
  target: string,
): SeverityCase['steps'][number] | undefined {
  return steps.findLast(({ release }) => !release || compareVersions(release, target) <= 0);
}

export function appliesAt(check: Check, target: string): boolean {
  return check.severity.some((one) => (stepAt(one, target)?.outcome ?? 'none') !== 'none');
}

/** The severities that the rule can report at the target, worst first. */
export function severitiesAt(rule: Rule, target: string): Severity[] {
  const cases = rule.checks.flatMap((check) => check.severity);
  return SEVERITIES.filter((level) => cases.some((one) => stepAt(one, target)?.outcome === level));
}
