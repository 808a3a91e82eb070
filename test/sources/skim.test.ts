import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dropNulls } from '../../src/kube/object.ts';
import { skim } from '../../src/sources/parse/json/skim.ts';

const RUNS = { seed: 136, numRuns: Number(process.env.PROPERTY_RUNS ?? 250) * 20 };

const blank = fc.constantFrom('', '', ' ', '\t', '\r\n', '\n', `\n${' '.repeat(70)}`);
const string = fc
  .array(
    fc.constantFrom('a', 'é', '😀', '\\"', '\\\\', '\\n', '\\/', '\\u00e9', '}', 'x'.repeat(15)),
    { maxLength: 4 },
  )
  .map((parts) => `"${parts.join('')}"`);
const word = fc.constantFrom('null', 'true', 'false', '0', '-0', '12', '-1.50', '1e3', '2E-2');
const key = fc.oneof(fc.constantFrom('"a"', '"\\u0061"', '"b"'), string);
const padded = (part) => fc.tuple(blank, part, blank).map((parts) => parts.join(''));
const within = (open, part, close) =>
  fc
    .tuple(fc.array(part, { maxLength: 4 }), blank)
    .map(([all, end]) => open + all.join() + end + close);
const { object } = fc.letrec((tie) => ({
  value: padded(fc.oneof({ maxDepth: 3 }, word, string, tie('array'), tie('object'))),
  array: within('[', tie('value'), ']'),
  object: within(
    '{',
    fc.tuple(padded(key), tie('value')).map((pair) => pair.join(':')),
    '}',
  ),
}));

function read(text) {
  return skim(Buffer.from(text), 0, undefined, false)[0];
}

test('skimming gives what JSON.parse gives, with the end and the lines', () => {
  const property = fc.property(object, (text) => {
    expect(read(`${text},\n{}`)).toMatchObject({
      end: Buffer.byteLength(text),
      lineBreaks: text.split('\n').length - 1,
    });
    expect(read(text).value).toEqual(dropNulls(JSON.parse(text)));
  });
  fc.assert(property, RUNS);
});

test('what JSON.parse refuses is refused, also in a field that the outline leaves out', () => {
  const outline = { kinds: [], covers: () => true, kept: [], entered: [], watched: [] };
  const junk = fc.constantFrom('', ...'{}[]:,"\\0-.eux \n\0\x1f');
  const counts = { read: 0, refused: 0 };
  const property = fc.property(object, fc.nat(), fc.nat(2), junk, (text, place, cut, added) => {
    const at = place % text.length;
    const bytes = Buffer.from(`{"unread":${text.slice(0, at)}${added}${text.slice(at + cut)}}`);
    const [skimmed] = skim(bytes, 0, outline, false);
    if (typeof skimmed === 'object') JSON.parse(bytes.toString('utf8', 0, skimmed.end));
    else expect(() => JSON.parse(bytes.toString())).toThrow();
    counts[typeof skimmed === 'object' ? 'read' : 'refused']++;
  });
  fc.assert(property, RUNS);
  expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(RUNS.numRuns / 10);
});

test('an object that is cut off anywhere asks for more', () => {
  const property = fc.property(object, fc.nat(), (text, place) => {
    const bytes = Buffer.from(text);
    expect(skim(bytes.subarray(0, 1 + (place % (bytes.length - 1))), 0, undefined, false)).toBe(
      'cut-off',
    );
  });
  fc.assert(property, RUNS);
});
