/** The value under the key, which is made the first time that it is asked for. */
export function cached<K, V>(values: Map<K, V>, key: K, make: () => V): V {
  let value = values.get(key);
  if (value === undefined) values.set(key, (value = make()));
  return value;
}

export function inOrder<T>(byName: Map<string, T>): T[] {
  return [...byName.keys()].sort().map((name) => byName.get(name) as T);
}

/** Shared by the many pods that have no claim, budget or relation. It is replaced, never added to. */
export const NONE: never[] = [];

/** Gives a list with the item added. Pods that shared a list go on sharing one. */
export function adding<T>(item: T): (list: T[]) => T[] {
  const longer = new Map<T[], T[]>();
  return (list) => cached(longer, list, () => list.concat([item]));
}
