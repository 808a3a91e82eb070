import { INVISIBLE } from './escape/terminal.js';

/** JSON that is also safe to print: `JSON.stringify` lets C1 controls and bidi overrides through. */
export function renderJson(value: unknown): string {
  const json = JSON.stringify(value, null, 2);
  return `${json.replace(INVISIBLE, (char) => (char === '\n' ? char : jsonEscape(char)))}\n`;
}

function jsonEscape(char: string): string {
  return char.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
