import { compareVersions } from '../kube/version.js';
import type { Severity } from './schema.js';

interface Scope {
  target: string;
  namespace?: string;
  helm?: boolean;
  severity?: Record<string, Severity | 'off'>;
}

/** What a reader must know to take the verdict for no more than it is. */
export function notesOf(scope: Scope, from: string | undefined): string[] {
  const { target, namespace, helm, severity = {} } = scope;
  const overrides = Object.entries(severity).map(([rule, level]) => `\`${rule}\` to ${level}`);
  return [
    from !== undefined &&
      compareVersions(from, target) >= 0 &&
      `The cluster already runs ${from}. Use --target to check a later release.`,
    namespace !== undefined &&
      `Only the namespace \`${namespace}\` was checked. Cluster-scoped rules, such as those for nodes, were skipped.`,
    helm === false && 'Helm releases were not read.',
    overrides.length > 0 && `The config sets ${overrides.join(', ')}.`,
  ].filter((note) => note !== false);
}
