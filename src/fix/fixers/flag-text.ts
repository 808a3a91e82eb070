// Flags that share a string: the entries of a comma list, and the words of a shell script.
import { applySplices, type Range } from '../edit/lines.js';
import { removeWords } from '../edit/shell.js';
import { LeftAlone } from '../left-alone.js';

/** A comment, a continued line, a word, or what ends a command. */
const TOKEN =
  /#.*|\\\r?\n|(?:\$\([^()]*\)|"(?:\\[^]|[^"\\])*"|'[^']*'|\\.|[^\s"';&|<>()\\])+|[\n;&|<>()]/g;
const NO_VALUE = /^[-#\n;&|<>()]/;

/** Nothing when no other entry is left. Quotes around the list stay. */
export function withoutEntry(written: string, name: string): string | undefined {
  const [, open = '', list = '', close = ''] = /^(["']?)(.*?)(\1\s*)$/s.exec(written) ?? [];
  const rest = list.split(',').filter((entry) => entry.split('=')[0]?.trim() !== name);
  if (rest.every((entry) => entry.trim() === '')) return undefined;
  return open + rest.join(',').trimStart() + close;
}

/** Removes a flag with its value, or only `entry` from that value. */
export function dropFromScript(script: string, flag: string, entry?: string): string {
  const places = placesOf(script, flag);
  if (places.length === 0) throw new LeftAlone('The flag is quoted inside another command.');
  return places.reduceRight((text, { whole, value }) => {
    const rest = entry && withoutEntry(text.slice(value.start, value.end), entry);
    return rest ? applySplices(text, [{ ...value, text: rest }]) : removeWords(text, whole);
  }, script);
}

function placesOf(script: string, flag: string): { whole: Range; value: Range }[] {
  const tokens = [...script.matchAll(TOKEN)].filter(([text]) => !/^\\\r?\n/.test(text));
  return tokens.flatMap(({ 0: word, index: start }, position) => {
    const [head = '', quote = '', name, equals] = /^(["']?)(--[\w.-]+)(=?)/.exec(word) ?? [];
    if (name?.replaceAll('_', '-') !== flag) return [];
    const end = start + word.length;
    if (word.includes('`') || script[end] === '(')
      throw new LeftAlone('A command works out its value.');
    const next = tokens[position + 1];
    const isRedirect = next && /^\d[<>]/.test(script.slice(next.index));
    if (equals || !next || isRedirect || NO_VALUE.test(next[0])) {
      return {
        whole: { start, end },
        value: { start: start + head.length, end: end - quote.length },
      };
    }
    if (/^"?\$|`/.test(next[0]))
      throw new LeftAlone('The variable after the flag may be its value, or more flags.');
    const value = { start: next.index, end: next.index + next[0].length };
    return { whole: { start, end: value.end }, value };
  });
}
