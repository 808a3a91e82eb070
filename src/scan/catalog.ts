import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Catalog } from '../engine/catalog.js';

let builtIn: Catalog | undefined;

/** The build validates `rules/` into this ASCII file, so a scan starts without zod or YAML. */
export function builtInCatalog(): Catalog {
  return (builtIn ??= JSON.parse(readFileSync(new URL('catalog.json', import.meta.url), 'latin1')));
}

/** The built-in rules, and those in the user's folders. */
export async function loadCatalog(folders: string[] = [], cwd = '.'): Promise<Catalog> {
  if (folders.length === 0) return builtInCatalog();
  const { addRuleFolder } = await import('./rule-folder.js');
  const distinct = new Map(folders.map((folder) => [resolve(cwd, folder), folder]));
  return [...distinct.values()].reduce(
    (catalog, folder) => addRuleFolder(catalog, folder, cwd),
    builtInCatalog(),
  );
}
