import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Catalog, Rule } from '../engine/catalog.js';

let builtIn: Catalog | undefined;

/** The build validates `rules/` into ASCII files, so a scan starts without zod or YAML. */
export function builtInCatalog(): Catalog {
  return (builtIn ??= withExamples(readBuilt('catalog.json')));
}

/** A scan reads none of them. */
function withExamples(catalog: Catalog): Catalog {
  let examples: Record<string, Rule['examples']> | undefined;
  function get(this: Rule): Rule['examples'] | undefined {
    return (examples ??= readBuilt('examples.json'))?.[this.id];
  }
  for (const rule of catalog.rules)
    Object.defineProperty(rule, 'examples', { get, enumerable: true });
  return catalog;
}

function readBuilt<T>(name: string): T {
  return JSON.parse(readFileSync(new URL(name, import.meta.url), 'latin1'));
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
