// How translated code picks among functions of one name.
import { TYPES } from '../functions/index.js';
import { decline } from './operations.js';

export interface Overload {
  signature: string;
  /** A method's receiver comes first. */
  types: string[];
}

const TYPE_TESTS: Record<string, (value: string) => string> = {
  dyn: () => 'true',
  string: (value) => `typeof ${value}==="string"`,
  bool: (value) => `typeof ${value}==="boolean"`,
  int: (value) => `typeof ${value}==="bigint"`,
  double: (value) => `typeof ${value}==="number"`,
  list: (value) => `Array.isArray(${value})`,
  'list<string>': (value) => `isTextList(${value})`,
  map: (value) => `isMap(${value})`,
};

/** JavaScript that tells whether a variable has a CEL type. */
export function typeTestOf(type: string, value: string): string {
  if (Object.hasOwn(TYPES, type)) return `${value} instanceof types.${type}`;
  return (Object.hasOwn(TYPE_TESTS, type) && TYPE_TESTS[type]?.(value)) || decline();
}

/** By `name/arity`, or `.name/arity` for a method. The last to be defined is tried first. */
export function overloadsOf(signatures: string[]): Map<string, Overload[]> {
  const overloads = new Map<string, Overload[]>();
  for (const signature of signatures) {
    const [, receiver, name, params = ''] = /^(?:([\w<>]+)\.)?(\w+)\((.*)\):/.exec(signature) ?? [];
    const types = [receiver ?? [], params.match(/[\w<>]+/g) ?? []].flat();
    const key = `${receiver ? '.' : ''}${name}/${types.length}`;
    overloads.set(key, [{ signature, types }, ...(overloads.get(key) ?? [])]);
  }
  return overloads;
}
