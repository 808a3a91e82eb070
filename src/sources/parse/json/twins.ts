// The pods of one owner come in a row, and their outlines differ only in a few names. Comparing
// the text of two costs far less than parsing and checking the second.
import { type Fields, valueAt } from '../../../kube/object.js';

/** The values of the varying fields if the text is that of a twin. A missing one is undefined. */
export type TwinMatcher = (text: string) => (string | undefined)[] | undefined;

/** `text` is `value` as JSON without blanks. Undefined when its fields cannot be told in it. */
export function twinMatcher(
  text: string,
  value: Fields,
  varying: string[][],
): TwinMatcher | undefined {
  // Without escapes, a string has one spelling, and ends at the next quote.
  if (text.includes('\\')) return undefined;
  const holes: { field: number; start: number; end: number }[] = [];
  for (const [field, path] of varying.entries()) {
    const content = valueAt(value, path);
    if (typeof content !== 'string' || content === '') continue;
    const written = `"${path.at(-1)}":"${content}"`;
    const at = text.indexOf(written);
    if (at < 0 || text.includes(written, at + 1)) return undefined;
    const end = at + written.length - 1;
    holes.push({ field, start: end - content.length, end });
  }
  holes.sort((a, b) => a.start - b.start);
  const steps = holes.map(({ field, start }, index) => ({
    field,
    before: text.slice(holes[index - 1]?.end ?? 0, start),
  }));
  const rest = text.slice(holes.at(-1)?.end ?? 0);

  return (other) => {
    const values: (string | undefined)[] = [];
    let at = 0;
    for (const { field, before } of steps) {
      if (other.slice(at, (at += before.length)) !== before) return undefined;
      const content = other.slice(at, (at = other.indexOf('"', at)));
      if (content === '' || content.includes('\\')) return undefined;
      values[field] = content;
    }
    return other.slice(at) === rest ? values : undefined;
  };
}
