import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePage } from '../../src/sources/cluster/page-text.ts';
import { Reader } from '../../src/sources/read/reader.ts';

const RUNS = { seed: 136, numRuns: Number(process.env.PROPERTY_RUNS ?? 250) * 8 };

const outline = {
  kinds: ['Pod', 'ReplicaSet'],
  covers: ({ metadata }) => Boolean(metadata?.uid),
  kept: [
    'apiVersion',
    'kind',
    'metadata.name',
    'metadata.uid',
    'metadata.labels',
    'spec.nodeName',
  ].map((path) => path.split('.')),
  entered: [['spec']],
  watched: [['spec', 'volumes', 'gitRepo']],
  allowsTwins: true,
};

/** Mostly the first, so that many pods in a row are alike. */
const mostly = (usual, ...others) =>
  fc.oneof({ arbitrary: fc.constantFrom(usual), weight: 12 }, fc.constantFrom(...others));
const any = (...values) => fc.constantFrom(...values);

const pod = fc
  .record({
    kind: mostly('"Pod"', '"ReplicaSet"', '"Service"'),
    name: fc.oneof(any('"a"', '"ab"', '"é"', '"\\u0061"'), mostly('"b"', '""', '1', 'null')),
    uid: mostly('"1"', '"22"', '""', 'null'),
    label: mostly('"web"', '"db"'),
    node: fc.oneof(any('"n1"', '"n22"'), mostly('"n3"', '""', 'null', '7')),
    volume: mostly('"secret"', '"gitRepo"', '"git\\u0052epo"'),
    count: mostly('1', '10', '1.5', '1e3', '01', '1x'),
    state: any(
      ...['"a"', '"b\\""', '"b\\\\"', '"\\x"', '"\n"', '"a", "b"'].map(
        (text) => `[{"k": ${text}}]`,
      ),
      '{}',
      '[\n1,\n\n2]',
      '"running"',
      '{\n"a": null}',
      `"${'x'.repeat(70)}"`,
    ),
    last: mostly(
      '',
      ', "spec": {"nodeName": "n1"}',
      ', "spec": {}',
      ', "spec": [{"nodeName": "n2"}]',
      ',',
      ' ',
    ),
  })
  .map(
    ({ kind, name, uid, label, node, volume, count, state, last }) => `{
      "apiVersion": "v1", "kind": ${kind},
      "metadata": {"name": ${name}, "uid": ${uid}, "labels": {"app": ${label}}, "generation": ${count}},
      "spec": {"nodeName": ${node}, "volumes": [{${volume}: ${state}}]},
      "status": ${state}${last}
    }`,
  );

function read(text, withOutline) {
  const reader = new Reader(undefined, withOutline);
  const found = [...reader.push(Buffer.from(text)), ...reader.end()];
  const pods = found.flatMap(({ object: { kind, metadata, spec }, lineOf, twins = [] }) => {
    const isWatched = spec.volumes?.some(({ gitRepo }) => gitRepo) ?? false;
    const alike = { kind, labels: metadata.labels, isWatched };
    return [
      { ...alike, name: metadata.name, uid: metadata.uid, node: spec.nodeName, line: lineOf([]) },
      ...twins.map((twin) => ({ ...alike, ...twin, line: expect.any(Number) })),
    ];
  });
  return { pods, problems: [...reader.problems.values()], objects: found.length };
}

test('pods that are read as twins are those that a whole parse gives', () => {
  let twins = 0;
  const property = fc.property(fc.array(pod, { minLength: 2, maxLength: 8 }), (items) => {
    const text = `{"apiVersion": "v1", "items": [\n${items.join(',\n')}\n], "kind": "List"}`;
    const [whole, outlined] = [read(text), read(text, outline)];
    expect(whole.pods).toEqual(outlined.pods);
    expect(whole.problems).toEqual(outlined.problems);
    twins += whole.objects - outlined.objects;
  });
  fc.assert(property, RUNS);
  expect(twins).toBeGreaterThan(RUNS.numRuns / 2);
});

test('a long row of twins is read across every chunk and buffer', () => {
  const items = Array.from({ length: 9000 }, (_, index) => ({
    apiVersion: 'v1',
    kind: index % 1000 === 999 ? 'Service' : 'Pod',
    metadata: { name: `web-${index}`, uid: `${index}` },
    spec: { nodeName: `node-${index % 7}` },
    status: { restarts: index, conditions: Array(index % 3).fill('Ready') },
  }));
  const text = JSON.stringify({ apiVersion: 'v1', items, kind: 'List' }, null, 4);
  const bytes = Buffer.from(text);
  const reader = new Reader(undefined, outline);
  const found = [];
  for (let at = 0; at < bytes.length; at += 700_001)
    found.push(...reader.push(bytes.subarray(at, at + 700_001)));
  found.push(...reader.end());

  const names = found.flatMap(({ object, twins = [] }) => [object.metadata, ...twins]);
  expect(names.map(({ name }) => name)).toEqual(items.map(({ metadata }) => metadata.name));
  expect(found.length).toBeLessThan(100);
  const lines = text.split('\n');
  for (const { object, lineOf } of found)
    expect(lines[lineOf(['metadata', 'name']) - 1]).toContain(`"${object.metadata.name}"`);
});

test.each([
  ['Pod', [2]],
  ['ReplicaSet', [0, 0, 0]],
])("on a server's page, whose items have no kind, a %s has twins: %j", (kind, twins) => {
  const items = ['a', 'b', 'c'].map((name) => ({ metadata: { name, uid: name }, spec: {} }));
  const body = Buffer.from(JSON.stringify({ kind: `${kind}List`, metadata: {}, items }));
  const { batches } = parsePage(body, {
    ...outline,
    covers: (item) => Boolean(Object.assign(item, { kind })),
  });
  expect([...batches].flat().map((item) => item.twins?.length ?? 0)).toEqual(twins);
});
