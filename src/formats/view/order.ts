import type { NamespaceResult, Severity, Status, Verdict } from '../../report/schema.js';

// Each list starts with the worst.
export const SEVERITIES: readonly Severity[] = ['blocker', 'warning', 'info'];
export const STATUSES: readonly Status[] = ['fail', 'unknown', 'warn', 'pass'];
export const VERDICTS: readonly Verdict[] = ['not-ready', 'incomplete', 'ready'];

export function worstFirst<T extends { status: Status }>(items: readonly T[]): T[] {
  return items.toSorted((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status));
}

export function sumOver<T>(items: readonly T[], valueOf: (item: T) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}

export function worstNamespacesFirst(namespaces: readonly NamespaceResult[]): NamespaceResult[] {
  return worstFirst(namespaces.toSorted((a, b) => b.blocker - a.blocker || b.warning - a.warning));
}
