// Edits the words of a command line, in a script or an environment file.
import { LeftAlone } from '../left-alone.js';
import { applySplices, type Range } from './lines.js';

const QUOTES = String.raw`(?:\\?["'])*`;

/** Where words that were read without their quotes are written. Each has a line number. */
export function wordsIn(text: string, words: string[], lines: number[]): Range[] {
  const starts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  let end = 0;
  return words.map((word, index) => {
    const letters = word.split('').map((char) => char.replace(/\W/, '\\$&'));
    const pattern = new RegExp(letters.join(QUOTES), 'g');
    pattern.lastIndex = Math.max(end, starts[(lines[index] ?? 1) - 1] ?? 0);
    const match = pattern.exec(text);
    if (!match) throw new LeftAlone('Its place in the file cannot be told for certain.');
    // A quote that opens inside the word closes after it.
    const quotes = match[0].match(/\\?["']/g) ?? [];
    const closing = quotes.length % 2 === 1 ? (quotes.at(-1) ?? '') : '';
    end = pattern.lastIndex + closing.length;
    return { start: match.index, end };
  });
}

/** The value keeps its quotes. */
export function replaceWord(text: string, place: Range, word: string): string {
  const quote = /=(\\?["']).*\1$/s.exec(text.slice(place.start, place.end))?.[1] ?? '';
  const quoted = word.replace(/=(.*)/s, (_, value: string) => `=${quote}${value}${quote}`);
  return applySplices(text, [{ ...place, text: quoted }]);
}

/** Takes the space before the words with them, and a line that held nothing else. */
export function removeWords(text: string, { start, end }: Range): string {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  const continued = /[ \t]*\\\r?\n[ \t]*$/.exec(before);
  const continuing = /^[ \t]*\\\r?\n/.exec(after);
  if (continued && continuing)
    return before.replace(/[ \t]*$/, '') + after.slice(continuing[0].length);
  if (continued && /^["']?[ \t]*(\r?\n|$)/.test(after))
    return before.slice(0, continued.index) + after;
  if (/\S[ \t]+$/.test(before)) return before.replace(/[ \t]+$/, '') + after;
  return before + after.replace(/^[ \t]+/, '');
}
