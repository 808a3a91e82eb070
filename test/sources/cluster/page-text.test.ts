import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePage } from '../../../src/sources/cluster/page-text.js';

const claim = { metadata: { name: 'data' } };
const item = fc
  .tuple(
    fc.constantFrom(0, 40_000, 120_000, 300_000),
    fc.nat(3),
    fc.constantFrom('', '},{"metadata":{', ']}'),
  )
  .map(([size, claims, note]) => ({
    metadata: { name: 'x'.repeat(size), note },
    spec: { claims: Array(claims).fill(claim) },
  }));

function textOf(items) {
  return `${JSON.stringify({ kind: 'StatefulSetList', metadata: { continue: 'more' }, items })}\n`;
}

test('a page read in batches has the items of a whole parse', () => {
  const property = fc.property(fc.array(item, { maxLength: 12 }), (items) => {
    const { next, batches } = parsePage(Buffer.from(textOf(items)));
    expect({ next, items: [...batches].flat().map(({ value }) => value) }).toEqual({
      next: 'more',
      items,
    });
  });
  fc.assert(property, { seed: 136, numRuns: 150 });
});

test('a page that is cut off anywhere is refused', () => {
  const text = textOf([claim, { ...claim, spec: { claims: [claim, claim] } }, claim]).trim();
  for (let end = 0; end < text.length; end++) {
    expect(() => [...parsePage(Buffer.from(text.slice(0, end))).batches]).toThrow('the answer is');
  }
});
