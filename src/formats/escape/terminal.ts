/** Controls, bidi overrides, zero-width characters, line separators and lone surrogates. */
export const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\ufffe\uffff]/gu;

const SHORT_ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** One line that cannot move the cursor, set a colour or reorder its neighbours. */
export function terminalText(text: string): string {
  return text.replace(INVISIBLE, spellOut);
}

/** As `terminalText`, for sentences: line breaks and tabs become spaces. */
export function terminalProse(text: string): string {
  return terminalText(text.replace(/[ \t\r\n]+/g, ' ').trim());
}

/** As `terminalText`, but line breaks and tabs are kept. */
export function terminalLines(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(INVISIBLE, (char) => (char === '\n' || char === '\t' ? char : spellOut(char)));
}

function spellOut(char: string): string {
  const code = char.codePointAt(0) ?? 0;
  const hex = code.toString(16);
  return SHORT_ESCAPES[char] ?? (code < 0x100 ? `\\x${hex.padStart(2, '0')}` : `\\u{${hex}}`);
}
