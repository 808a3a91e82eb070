import { diffLines } from 'diff';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Document, parse, parseAllDocuments, stringify, visit } from 'yaml';
import { fixFile, fixObject, OLD_BUDGET, podWith } from './support.ts';

const [OLD, NEW] = ['etcd_bookmark_counts', 'etcd_bookmark_total'];
const VOLUMES = [{ name: 'site', gitRepo: { repository: 'https://example.com/site.git' } }];
const RULES = {
  groups: [{ name: 'etcd', rules: [{ alert: 'Few', expr: `rate(${OLD}{a="b"}[5m]) < 1` }] }],
};
const OBJECTS = [
  podWith({ volumes: [{ name: 'a', emptyDir: {} }, ...VOLUMES], initContainers: [{ name: 'b' }] }),
  { ...podWith({ volumes: VOLUMES }), metadata: { name: 'other', labels: { on: 'no', n: '010' } } },
  {
    apiVersion: 'monitoring.coreos.com/v1',
    kind: 'PrometheusRule',
    metadata: { name: 'a' },
    spec: RULES,
  },
  {
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name: 'a' },
    data: { 'a.yaml': stringify(RULES) },
  },
  { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'untouched' } },
  {
    apiVersion: 'extensions/v1beta1',
    kind: 'Ingress',
    metadata: { name: 'web' },
    spec: {
      rules: [{ http: { paths: [{ backend: { serviceName: 'a', servicePort: 80 }, path: '/' }] } }],
    },
  },
  {
    apiVersion: 'apps/v1beta1',
    kind: 'Deployment',
    metadata: { name: 'web' },
    spec: { template: { metadata: { labels: { app: 'yes' } }, spec: podWith({}).spec } },
  },
];
/** The lines that the fixes of these objects may rewrite. */
const EDITED = new RegExp(`apiVersion|gitRepo|repository|service(Name|Port)|${OLD}`);

const styles = fc.record({
  indent: fc.integer({ min: 2, max: 5 }),
  indentSeq: fc.boolean(),
  defaultStringType: fc.constantFrom('PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE'),
  defaultKeyType: fc.constantFrom('PLAIN', 'QUOTE_DOUBLE'),
  eol: fc.constantFrom('\n', '\r\n'),
  asList: fc.boolean(),
  objects: fc.shuffledSubarray(OBJECTS, { minLength: 1 }),
  dice: fc.infiniteStream(fc.noBias(fc.nat(11))),
});

function written({ objects, asList, eol, dice, ...options }, hasFlow) {
  let count = 0;
  const documents = (asList ? [{ apiVersion: 'v1', kind: 'List', items: objects }] : objects).map(
    (value) => {
      const document = new Document(value, { version: '1.1', aliasDuplicateObjects: false });
      const roll = (sides) => dice.next().value % sides === 1;
      visit(document, {
        Collection: (_, node, path) => void (node.flow = hasFlow && path.length > 1 && roll(4)),
        Pair(_, pair, path) {
          if (path.some((node) => node.flow)) return;
          if (roll(4)) pair.key.commentBefore = ` note ${count++};`;
          if (roll(6)) pair.key.spaceBefore = true;
          if (roll(3) && !pair.value.items) pair.value.comment = ` note ${count++};`;
        },
      });
      return document.toString({
        ...options,
        directives: false,
        lineWidth: hasFlow ? 40 : 0,
        doubleQuotedAsJSON: !hasFlow,
      });
    },
  );
  return documents.join('---\n').replaceAll('\n', eol);
}

function objectsIn(text) {
  const values = parseAllDocuments(text, { version: '1.1' }).map((each) => each.toJS());
  return values.flatMap((value) => value.items ?? value);
}

test.each([false, true])(
  'any style gives the same objects, and keeps the rest (flow: %s)',
  async (hasFlow) => {
    const fixed = new Map();
    for (const object of OBJECTS) fixed.set(object, (await fixObject(object)).object);
    const property = fc.asyncProperty(styles, async (style) => {
      const before = written(style, hasFlow);
      const { text, reasons } = await fixFile(before);
      expect(reasons).toEqual([]);
      expect(objectsIn(text)).toEqual(style.objects.map((object) => fixed.get(object)));
      expect(text.match(/# note \d+;/g)?.sort()).toEqual(before.match(/# note \d+;/g)?.sort());
      expect(new Set(text.match(/\r?\n/g))).toEqual(new Set([style.eol]));
      if (hasFlow) return;
      const lost = diffLines(before, text).flatMap((part) =>
        part.removed ? part.value.split('\n') : [],
      );
      expect(lost.filter((line) => !EDITED.test(line) && !/^\s*(#.*)?\r?$/.test(line))).toEqual([]);
    });
    await fc.assert(property, { seed: 136, numRuns: 40 });
  },
);

test.each([0, 2, 4, '\t'])('JSON with the indent %j stays so', async (indent) => {
  const list = (items) => JSON.stringify({ apiVersion: 'v1', kind: 'List', items }, null, indent);
  const fixed = [];
  for (const object of OBJECTS) fixed.push((await fixObject(object)).object);
  expect((await fixFile(list(OBJECTS), { name: 'all.json' })).text).toBe(list(fixed));
});

const [A, B] = ['a', 'b'].map((name) => OLD_BUDGET.replace('web', name));
const json = (text) => JSON.stringify(parse(text));

test.each([
  ['document marks', `%YAML 1.1\n--- # first\n${A}...\n---\n---\n${B}---\n# end`],
  ['no mark between objects', A + B],
  ['the same object twice', `${A}---\n${A}`],
  ['files joined with their byte-order marks', `\ufeff${A}---\n\ufeff${B}`],
  ['a template in another document', `${A}---\nkind: Pod\n{{ if x }}\n---\n${B}`],
  ['JSON lines', `${json(A)}\n${json(B)}\n`],
  ['a JSON array', `[\n${json(A)},\n${json(B)}\n]\n`],
  ['an indented document', A.replace(/^(?=.)/gm, '    ')],
])('finds the objects in %s', async (_, before) => {
  expect((await fixFile(before)).text).toBe(before.replaceAll('v1beta1', 'v1'));
});

const ALIASED = `apiVersion: v1
kind: List
items:
  - apiVersion: v1
    kind: Pod
    metadata: FIRST
    spec: &spec
      containers: [{ name: app }]
      volumes: &volumes
        - name: site
          gitRepo: { repository: https://example.com/site.git }
  - { apiVersion: v1, kind: Pod, metadata: SECOND, spec: *spec }
  - apiVersion: v1
    kind: Pod
    metadata: THIRD
    spec:
      <<: *spec
      hostname: third
  - { apiVersion: example.com/v1, kind: Note, metadata: { name: note }, text: *volumes }
`;

test.each([[''], ['FIRST'], ['SECOND'], ['THIRD'], ['FIRST SECOND']])(
  'an edit does not reach others through an alias (waived: %s)',
  async (waived) => {
    const before = ALIASED.replace(/FIRST|SECOND|THIRD/g, '{ name: $& }');
    const waivers = waived
      .split(' ')
      .map((name) => ({ rule: 'gitrepo-volume', name, reason: 'no' }));
    const { text } = await fixFile(before, { waivers });
    const expected = [];
    for (const object of objectsIn(before))
      expected.push((await fixObject(object, { waivers })).object);
    expect(objectsIn(text)).toEqual(expected);
    expect(text.includes('spec: *spec')).toBe(['', 'THIRD', 'FIRST SECOND'].includes(waived));
  },
);

test('a key that a later `<<` overrides is no key to edit', async () => {
  const service = (spec) => `apiVersion: v1\nkind: Service\nmetadata: { name: a }\nspec:\n${spec}`;
  const dead = '  trafficDistribution: PreferSameNode\n';
  const merge = '  <<: { trafficDistribution: PreferClose }\n';
  const { text } = await fixFile(service(dead + merge));
  expect(text).toBe(service(`${merge}  trafficDistribution: PreferSameZone\n`));
});

const configMap = (data) => `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: a }\n${data}\n`;
const BOARD = '{"panels": [{"targets": [{"expr": "QUERY"}]}]}';

test.each([
  [
    'a | block',
    `data:\n  a.yaml: |-\n    # Ours.\n    groups:\n    - rules:\n      - expr: "QUERY"  # why`,
  ],
  [
    'two documents',
    `data:\n  a: |\n    groups: [{rules: [{expr: up}]}]\n    ---\n    groups: [{rules: [{expr: QUERY}]}]`,
  ],
  ['a > block', `data:\n  a.json: >\n    ${BOARD.replace(' ', '\n    ')}`],
  ['single quotes', `data: { a.json: '${BOARD}', b.json: '${BOARD}' }`],
  [
    'double quotes',
    `data:\n  a.json: ${JSON.stringify(`{\n"title": "\\u00e9", "dashboard": ${BOARD}}`)}`,
  ],
])('fixes a document inside a ConfigMap: %s', async (_, data) => {
  const { text } = await fixFile(configMap(data).replaceAll('QUERY', OLD));
  expect(text).toBe(configMap(data).replaceAll('QUERY', `${NEW} or ${OLD}`));
});

test('leaves a base64 document alone', async () => {
  const { files, reasons } = await fixFile(
    configMap(`binaryData: { a.json: ${btoa(BOARD.replace('QUERY', OLD))} }`),
  );
  expect([files, reasons]).toEqual([[], [expect.stringContaining('base64')]]);
});

test('a refused fix leaves nothing behind, and the others go ahead', async () => {
  const ingress = (name, port) => ({
    ...{ apiVersion: 'extensions/v1beta1', kind: 'Ingress', metadata: { name } },
    spec: { backend: { serviceName: 'a', servicePort: port } },
  });
  const items = [ingress('a', '${PORT}'), ingress('b', 80)];
  const { object, reasons } = await fixObject({ apiVersion: 'v1', kind: 'List', items });
  expect(object.items).toEqual([items[0], (await fixObject(items[1])).object]);
  expect(object.items[1].apiVersion).toBe('networking.k8s.io/v1');
  expect(reasons).toEqual([expect.stringContaining('placeholder')]);
});
