import { terminalText } from '../formats/escape/terminal.js';

/** One shell word that stands for this text, whatever it holds. */
export function shellWord(text: string): string {
  if (/^[\w@%+:,./-][\w@%+=:,./-]*$/.test(text)) return text;
  return `'${terminalText(text).replaceAll("'", `'\\''`)}'`;
}
