import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Language } from '../../src/engine/cel/language.js';

const VARIABLES = new Map(
  Object.entries({
    n: 2,
    s: 'a.b',
    yes: true,
    names: ['a', 'b'],
    none: [],
    items: [{ a: 1 }, { b: 'a' }],
    o: { a: { a: 'a', b: 0 }, b: [1, 2], toString: 'x' },
    groups: new Map([['a', ['b']]]),
  }),
);
const ATOMS = [
  ...VARIABLES.keys(),
  'x',
  '0',
  '2',
  '-1',
  '1.5',
  "'a'",
  "''",
  "'😀'",
  'true',
  'false',
  'null',
];
const FORMS = [
  ...['&&', '||', '==', '!=', '<', '>=', '+', '-', '*', 'in'].map(
    (operator) => `(@ ${operator} @)`,
  ),
  ...[
    '!@',
    '(@ ? @ : @)',
    '[@, @]',
    "{'a': @}",
    'dyn(@)',
    '@.a',
    '@.b',
    '@[@]',
    'size(@)',
    'text(@)',
  ],
  ...['@.?a.orValue(@)', '@.?a.b.orValue(@)', '@[?@].hasValue()', '@.?valueOf.or(@.?b).orValue(@)'],
  ...['has(o.a.b)', 'has(o.c.a)', 'has(x.a)', 'has(s.a)', 'type(@) == string', 'type(@) != map'],
  ...[
    '@.all(x, @)',
    '@.exists(x, @)',
    '@.filter(x, @)',
    '@.map(x, @)',
    '@.map(x, @, @)',
    'cel.bind(x, @, @)',
  ],
  ...[
    '@.startsWith(@)',
    '@.matches(@)',
    '@.split(@)',
    '@.join(@)',
    'firstOf(@, @)',
    '@.flatten()',
    'int(@)',
    '@.trim()',
  ],
];

function expression(depth) {
  const atom = fc.constantFrom(...ATOMS);
  if (depth === 0) return atom;
  const part = expression(depth - 1);
  const filled = fc
    .tuple(fc.constantFrom(...FORMS), part, part, part)
    .map(([form, ...parts]) => form.replaceAll('@', () => `(${parts.pop()})`));
  return fc.oneof(atom, filled, filled);
}

function outcomeOf(work) {
  try {
    return { value: work() };
  } catch {
    return undefined;
  }
}

test('an expression translated to JavaScript gives what the CEL library gives', () => {
  const language = new Language({});
  let compared = 0;
  const property = fc.property(expression(3), (source) => {
    if (!outcomeOf(() => language.interpreter.compile(source))) return;
    const expected = outcomeOf(() => language.interpreter.evaluate(source, VARIABLES));
    expect(outcomeOf(() => language.evaluate(source, VARIABLES))).toEqual(expected);
    if (expected) compared++;
  });
  fc.assert(property, { seed: 136, numRuns: 5000 });
  expect(compared).toBeGreaterThan(1000);
});
