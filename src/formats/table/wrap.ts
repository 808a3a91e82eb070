import { eastAsianWidth } from 'get-east-asian-width';

const ASCII = /^[ -~]*$/;
const EMOJI = /\p{Extended_Pictographic}/u;
const WORD = /(?:`[^`]*`|[^ ])+/g;
const SEAM = /[/.\-_,:=]/;

/** Terminals disagree on emoji and combining marks, so this is the most that any of them needs. */
export function widthOf(text: string): number {
  if (ASCII.test(text)) return text.length;
  let width = 0;
  for (const char of text) width += char <= '~' ? 1 : wideWidthOf(char);
  return width;
}

function wideWidthOf(char: string): number {
  return EMOJI.test(char) ? 2 : eastAsianWidth(char.codePointAt(0) ?? 0);
}

/** Breaks at spaces, keeps a `code span` whole where it can, and drops nothing but spaces. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let line = '';
  for (const word of wordsOf(text, width)) {
    const joined = line === '' ? word : `${line} ${word}`;
    if (widthOf(joined) <= width) {
      line = joined;
    } else if (widthOf(word) <= width) {
      lines.push(line);
      line = word;
    } else {
      const pieces = cut(joined, width);
      line = pieces.pop() ?? '';
      for (const piece of pieces) lines.push(piece);
    }
  }
  return [...lines, line];
}

function wordsOf(text: string, width: number): string[] {
  return (text.match(WORD) ?? []).flatMap((word) =>
    widthOf(word) > width ? word.split(' ').filter(Boolean) : word,
  );
}

/** Cuts text with no usable space, after a slash, dot or dash when one is near the edge. */
function cut(text: string, width: number): string[] {
  const pieces: string[] = [];
  let piece = '';
  let used = 0;
  let seam = 0;
  for (const char of text) {
    if (used + widthOf(char) > width && piece !== '') {
      const end = seam > piece.length * 0.6 ? seam : piece.length;
      pieces.push(piece.slice(0, end).trimEnd());
      piece = piece.slice(end);
      used = widthOf(piece);
      seam = 0;
    }
    piece += char;
    used += widthOf(char);
    if (SEAM.test(char)) seam = piece.length;
  }
  return [...pieces, piece];
}

/**
 * Breaks a shell command with backslashes, so that it still runs when pasted. A break inside a
 * word starts the next line at the margin, because an indent there would split the word.
 */
export function wrapCommand(command: string, indent: string, width: number): string[] {
  const lines: string[] = [];
  let line = indent;
  for (const word of command.match(/(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^ ])+/g) ?? []) {
    if (line !== indent && widthOf(`${line} ${word} \\`) > width) {
      lines.push(`${line} \\`);
      line = `${indent}  `;
    } else if (line !== indent) {
      line += ' ';
    }
    let quote = '';
    for (const [token] of word.matchAll(/\\[^']|./gu)) {
      if (widthOf(`${line}${token} \\`) > width) {
        const reopen = quote === "'" ? quote : '';
        lines.push(`${line}${reopen}\\`);
        line = reopen;
      }
      line += token;
      if (token === quote) quote = '';
      else if (quote === '' && (token === "'" || token === '"')) quote = token;
    }
  }
  return [...lines, line];
}
