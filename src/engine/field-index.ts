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
  private readonly roots = new Map<PatternRoot, Branch>();

  add(pattern: string, owner: number): void {
    const { root, steps } = parseFieldPattern(pattern);
    if (!this.roots.has(root)) this.roots.set(root, newBranch());
    extend(this.roots.get(root) as Branch, steps, owner);
  }

  /** Sets `marks[owner]` for each pattern that matches, and for some with `**` that do not. */
  mark(values: Partial<Record<PatternRoot, unknown>>, marks: Uint8Array): void {
    for (const [root, branch] of this.roots) visit(values[root], branch, marks);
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

function visit(value: unknown, branch: Branch, marks: Uint8Array): void {
  if (Array.isArray(value)) {
    for (const item of value) visit(item, branch, marks);
    return;
  }
  if (value === undefined || value === null) return;
  const { owners, byName, byGlob } = branch;
  for (const owner of owners) marks[owner] = 1;
  if (typeof value !== 'object' || byName.size + byGlob.length === 0) return;
  for (const key in value) {
    const named = byName.get(key);
    if (named) visit((value as Fields)[key], named, marks);
    for (const glob of byGlob)
      if (glob.matches(key)) visit((value as Fields)[key], glob.branch, marks);
  }
}
