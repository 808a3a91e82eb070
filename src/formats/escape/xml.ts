import { terminalLines } from './terminal.js';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Text for an XML or HTML element, or a double-quoted attribute. XML 1.0 has no controls. */
export function xmlText(text: string): string {
  return terminalLines(text).replace(/[&<>"]/g, (char) => ENTITIES[char] ?? char);
}
