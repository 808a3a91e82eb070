import { flagsIn } from '../../kube/flags.js';
import { isFields, type Path, valueAt } from '../../kube/object.js';
import type { FunctionTable } from './table.js';

function entriesAt(root: unknown, path: Path): unknown[] {
  const holder = valueAt(root, path);
  if (!Array.isArray(holder) && !isFields(holder)) return [];
  const entries = Array.isArray(holder) ? [...holder.entries()] : Object.entries(holder);
  return entries
    .filter(([, value]) => value !== null)
    .map(([key, value]) => ({ key, value, path: [...path, key] }));
}

export const SETTING_FUNCTIONS: FunctionTable = {
  'valueAt(dyn, list, dyn): dyn': (root: unknown, path: Path, fallback: unknown) =>
    valueAt(root, path) ?? fallback,
  'entriesAt(dyn, list): list': entriesAt,
  'flagsAt(dyn, list): list': (root: unknown, path: Path) => flagsIn(valueAt(root, path), path),
};
