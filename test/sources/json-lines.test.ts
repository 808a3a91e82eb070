import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readText } from '../../src/sources/read/reader.ts';

const RUNS = { seed: 136, numRuns: Number(process.env.PROPERTY_RUNS ?? 250) * 4 };

const blanks = fc.infiniteStream(fc.constantFrom('', ' ', '\n', '\r\n\t', '\n\n   '));
const KEYS = ['a', 'ab', '', '{', 'x'.repeat(20), 'é', '"', '\\'];
const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(12, true, 'a', '"a": [', '}\\'),
    fc.array(tie('tree'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom(...KEYS), tie('tree'), { maxKeys: 3 }),
  ),
}));

/** JSON with blanks in every gap, and the line on which each field and element starts. */
function written(root, gaps) {
  let text = '';
  const places = [];
  const add = (part) => (text += part + gaps.next().value);
  function write(value, path) {
    if (typeof value !== 'object') return add(JSON.stringify(value));
    const isList = Array.isArray(value);
    add(isList ? '[' : '{');
    for (const [index, [key, child]] of Object.entries(value).entries()) {
      if (index > 0) add(',');
      const below = [...path, isList ? index : key];
      places.push({ path: below, line: text.split('\n').length });
      if (!isList) [JSON.stringify(key), ':'].forEach(add);
      write(child, below);
    }
    add(isList ? ']' : '}');
  }
  write(root, []);
  return { text, places };
}

test('every field of a JSON object is found on its line, and a missing one at its parent', () => {
  const property = fc.property(tree, blanks, (spec, gaps) => {
    const { text, places } = written({ apiVersion: 'v1', kind: 'Pod', spec }, gaps);
    const [{ lineOf }] = readText(text).found;
    for (const { path, line } of places) {
      const lines = [path, [...path, 'missing'], [...path, 10, 'a']].map(lineOf);
      expect(lines).toEqual([line, line, line]);
    }
  });
  fc.assert(property, RUNS);
});

test.each([
  ['a duplicate key', '"spec": {"a": 0}'],
  ['an escaped key', '"sp\\u0065c": {"a": 0}'],
  ['a very large value', `"data": "${'x'.repeat(300_000)}"`],
])('a field is found after %s', (_, before) => {
  const text = `{"apiVersion": "v1", "kind": "Pod",\n${before},\n"spec": {\n"a": 1}}`;
  expect(readText(text).found[0].lineOf(['spec', 'a'])).toBe(4);
});
