import { INVISIBLE } from './escape/terminal.js';

const BEYOND_ASCII = /[\x7f-\uffff]+/g;

/** JSON that is also safe to print: `JSON.stringify` lets C1 controls and bidi overrides through. */
export function renderJson(value: unknown): string {
  const json = `${JSON.stringify(value, null, 2)}\n`;
  return json.replace(BEYOND_ASCII, (run) => run.replace(INVISIBLE, jsonEscape));
}

function jsonEscape(char: string): string {
  return char.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
