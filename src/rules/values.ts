// Turns what CEL returns into text and JSON.
import { isFields } from '../model/object.js';

const MAX_TEXT_LENGTH = 400;
const MAX_LISTED = 5;

export function stableText(value: unknown): string {
  // A replacer makes even a plain value slow.
  const replacer =
    typeof value === 'object' ? (_: string, each: unknown) => asJson(each) : undefined;
  return JSON.stringify(asJson(value), replacer) ?? '';
}

function asJson(value: unknown): unknown {
  if (value instanceof Map) return Object.fromEntries(value);
  return typeof value === 'bigint' ? Number(value) : value;
}

/** Equal for values that CEL calls equal, whatever the order of a map's keys. */
export function keyOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(keyOf).join()}]`;
  if (!isFields(value) || value instanceof Date) return stableText(value);
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return `{${entries.map(keyOf).sort().join()}}`;
}

/** For numbers, texts, booleans or times. */
export function compareValues(a: unknown, b: unknown): number {
  return Number((a as number) > (b as number)) - Number((a as number) < (b as number));
}

export function toJson<T>(value: unknown): T {
  return JSON.parse(stableText(value)) as T;
}

/** How a value reads in a message. Users' values can be of any size, and a message is a line. */
export function textOf(value: unknown): string {
  if (Array.isArray(value)) {
    const listed = value.slice(0, MAX_LISTED).map(textOf).join(', ');
    return value.length > MAX_LISTED ? `${listed} and ${value.length - MAX_LISTED} more` : listed;
  }
  const text = typeof value === 'object' ? stableText(value) : String(value);
  return text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH)}…` : text;
}
