import type { Fields } from '../kube/object.js';
import { globMatcher, parseFieldPattern, type PatternRoot } from './field-pattern.js';

interface Branch {
  /** The owners of the patterns that end here. */
  owners: number[];
  byName: Map<string, Branch>;
  byGlob: { matches: (key: string) => boolean; branch: Branch }[];
}

/**
 * Tells in one walk which of many patterns match in an object. Nearly none do, and walking for each
 * of them in turn would cost more than parsing the object.
 */
export class FieldIndex {
  private readonly roots = { object: newBranch(), podSpec: newBranch(), podMeta: newBranch() };

  add(pattern: string, owner: number): void {
    const { root, steps } = parseFieldPattern(pattern);
    extend(this.roots[root], steps, owner);
  }

  /** The owners of the patterns that match, and of some with `**` that do not. */
  ownersIn({ object, podSpec, podMeta }: Partial<Record<PatternRoot, unknown>>): number[] {
    const owners: number[] = [];
    visit(object, this.roots.object, owners);
    visit(podSpec, this.roots.podSpec, owners);
    visit(podMeta, this.roots.podMeta, owners);
    return owners;
  }
}

function newBranch(): Branch {
  return { owners: [], byName: new Map(), byGlob: [] };
}

function extend(branch: Branch, [names, ...rest]: string[][], owner: number): void {
  if (!names || names[0] === '**') return void branch.owners.push(owner);
  for (const name of names) {
    const next = branch.byName.get(name) ?? newBranch();
    if (name.includes('*')) branch.byGlob.push({ matches: globMatcher([name]), branch: next });
    else branch.byName.set(name, next);
    extend(next, rest, owner);
  }
}

// Counted loops, since iterators are slow until V8 has optimised them.
function visit(value: unknown, branch: Branch, found: number[]): void {
  if (Array.isArray(value)) {
    for (let at = 0; at < value.length; at++) visit(value[at], branch, found);
    return;
  }
  if (value === undefined || value === null) return;
  const { owners, byName, byGlob } = branch;
  for (let at = 0; at < owners.length; at++) {
    const owner = owners[at] as number;
    if (!found.includes(owner)) found.push(owner);
  }
  if (typeof value !== 'object' || byName.size + byGlob.length === 0) return;
  for (const key in value) {
    const named = byName.get(key);
    if (named) visit((value as Fields)[key], named, found);
    if (byGlob.length === 0) continue;
    for (const glob of byGlob)
      if (glob.matches(key)) visit((value as Fields)[key], glob.branch, found);
  }
}
