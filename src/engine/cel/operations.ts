// What translated expressions call. Each handles the ordinary case, and declines any other.
import type { Fields } from '../../kube/object.js';
import { TYPES } from '../functions/index.js';
import type { FunctionTable } from '../functions/table.js';
import { regExpOf } from '../functions/text.js';

type Numeric = number | bigint;

const DECLINED = new Error('left to the CEL library');
const ASTRAL = /[\ud800-\udfff]/;

export function decline(): never {
  throw DECLINED;
}

function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && !!value && Object.getPrototypeOf(value) === Object.prototype;
}

function isMap(value: unknown): boolean {
  return isRecord(value) || value instanceof Map;
}

function isNumeric(value: unknown): value is Numeric {
  return typeof value === 'number' || typeof value === 'bigint';
}

function isPlain(value: unknown): boolean {
  return typeof value === 'string' || typeof value === 'boolean';
}

function keysOf(map: unknown): unknown[] {
  if (map instanceof Map) return [...map.keys()];
  return isRecord(map) ? Object.keys(map) : decline();
}

/** Undefined stands for a missing value. */
function member(from: unknown, key: unknown): unknown {
  if (from === undefined) return undefined;
  if (typeof key === 'bigint' && Array.isArray(from)) return from[Number(key)];
  if (typeof key !== 'string') return decline();
  if (isRecord(from)) return Object.hasOwn(from, key) ? from[key] : undefined;
  return from instanceof Map ? from.get(key) : decline();
}

function equals(a: unknown, b: unknown): boolean {
  if (isPlain(a) || isPlain(b)) return a === b;
  return isNumeric(a) && isNumeric(b) ? a == b : decline();
}

function isIn(value: unknown, within: unknown): boolean {
  if (!isPlain(value)) return decline();
  return Array.isArray(within) ? within.includes(value) : member(within, value) !== undefined;
}

function compare(a: unknown, b: unknown): number {
  if (typeof a === 'string' && typeof b === 'string') return Number(a > b) - Number(a < b);
  if (!isNumeric(a) || !isNumeric(b) || Number.isNaN(a) || Number.isNaN(b)) return decline();
  return Number(a > b) - Number(a < b);
}

function add(a: unknown, b: unknown): unknown {
  if (typeof a === 'string' && typeof b === 'string') return a + b;
  if (Array.isArray(a) && Array.isArray(b)) return [...a, ...b];
  return arithmetic(a, b, (x, y) => x + y);
}

function arithmetic(a: unknown, b: unknown, apply: (a: number, b: number) => number): Numeric {
  if (!isNumeric(a) || !isNumeric(b)) return decline();
  const result = apply(Number(a), Number(b));
  if (typeof a === 'number' || typeof b === 'number') return result;
  return [Number(a), Number(b), result].every(Number.isSafeInteger) ? BigInt(result) : decline();
}

function sizeOf(value: unknown): number {
  if (Array.isArray(value)) return value.length;
  if (typeof value !== 'string') return keysOf(value).length;
  return ASTRAL.test(value) ? decline() : value.length;
}

/** All that translated code may name, besides its `functions`. */
export const OPERATIONS = {
  types: TYPES,
  decline,
  member,
  equals,
  isIn,
  isMap,
  compare,
  sizeOf,
  add,
  subtract: (a: unknown, b: unknown): Numeric => arithmetic(a, b, (x, y) => x - y),
  multiply: (a: unknown, b: unknown): Numeric => arithmetic(a, b, (x, y) => x * y),
  keysOf,
  isTextList: (value: unknown): boolean =>
    Array.isArray(value) && value.every((each) => typeof each === 'string'),
};

/** The library's own functions that rules call on every object. */
export const STANDARD_FUNCTIONS: FunctionTable = {
  'size(dyn): int': (value: unknown) => BigInt(sizeOf(value)),
  'int(int): int': (value: bigint) => value,
  'int(double): int': (value: number) => BigInt(Math.trunc(value)),
  'int(string): int': (text: string) => (/^\d{1,18}$/.test(text) ? BigInt(text) : decline()),
  'string.lowerAscii(): string': (text: string) => text.toLowerCase(),
  'string.trim(): string': (text: string) => text.trim(),
  'dyn(dyn): dyn': (value: unknown) => value,
  'string.startsWith(string): bool': (text: string, part: string) => text.startsWith(part),
  'string.endsWith(string): bool': (text: string, part: string) => text.endsWith(part),
  'string.contains(string): bool': (text: string, part: string) => text.includes(part),
  'string.matches(string): bool': (text: string, pattern: string) => regExpOf(pattern).test(text),
  'string.split(string): list<string>': (text: string, separator: string) => text.split(separator),
  'list<string>.join(string): string': (list: string[], separator: string) => list.join(separator),
};
