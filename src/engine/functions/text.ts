import { textOf } from '../values.js';
import type { FunctionTable } from './table.js';

const compiled = new Map<string, RegExp>();

export function regExpOf(pattern: string): RegExp {
  let regExp = compiled.get(pattern);
  if (!regExp) compiled.set(pattern, (regExp = new RegExp(pattern)));
  return regExp;
}

export const TEXT_FUNCTIONS: FunctionTable = {
  'string.find(string): string': (text: string, pattern: string) =>
    regExpOf(pattern).exec(text)?.[0] ?? '',
  'string.findAll(string): list<string>': (text: string, pattern: string) =>
    text.match(new RegExp(pattern, 'g')) ?? [],
  'string.replace(string, string): string': (text: string, old: string, replacement: string) =>
    text.split(old).join(replacement),
  'text(dyn): string': textOf,
};
