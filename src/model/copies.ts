// Values that are kept until the stream has ended.
import { hash } from 'node:crypto';
import type { Fields } from './object.js';

/** A copy that holds on to none of the text that the value was cut from. */
export function detached<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

/** One detached copy for all equal values. */
export class Copies {
  private readonly byDigest = new Map<string, unknown>();
  private readonly texts = new Map<string, string>();

  of<T>(value: T): T {
    const json = JSON.stringify(value);
    const digest = hash('sha256', json, 'base64');
    let copy = this.byDigest.get(digest);
    if (copy === undefined) this.byDigest.set(digest, (copy = JSON.parse(json)));
    return copy as T;
  }

  ofText(text: string): string {
    let copy = this.texts.get(text);
    if (copy === undefined) this.texts.set((copy = detached(text)), copy);
    return copy;
  }
}

/** Gives its last result again while the value is the same, as it is for the replicas in a row. */
export function repeating<V, R>(work: (value: V) => R): (value: V) => R {
  let last: { value: V; result: R } | undefined;
  return (value) => {
    if (!last || !isSame(value, last.value)) last = { value, result: work(value) };
    return last.result;
  };
}

/** For plain data. Node's `isDeepStrictEqual` takes longer than the work that this saves. */
function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => isSame((a as Fields)[key], (b as Fields)[key]))
  );
}
