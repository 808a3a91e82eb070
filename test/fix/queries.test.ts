import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.ts';
import { findTool } from '../support/tools.ts';
import { fixFile, fixObject } from './support.ts';

const promtool = findTool('promtool');
const [OLD, NEW] = ['volume_operation_total_errors', 'volume_operation_errors_total'];
const named = (query) => query.replaceAll('OLD', OLD).replaceAll('NEW', NEW);

const QUERIES = [
  'OLD',
  'OLD{plugin="a"} > 10',
  '2 * OLD ^ 2',
  '-OLD',
  'OLD offset 3m',
  'OLD @ 120 offset 1m',
  '{__name__="OLD", plugin=~"a|b"}',
  'sum by (plugin) (rate(OLD[5m])) / count(up)',
  'increase(OLD{plugin!="#"}[5m] offset 1m) > 0',
  'rate((OLD[5m]))',
  'max_over_time(OLD[5m:1m])',
  'max_over_time(rate(OLD[2m])[5m:1m])',
  'quantile_over_time(scalar(OLD{plugin="a"}) / 100, OLD[5m])',
  'timestamp(OLD offset 30s)',
  'absent(OLD{plugin="a"})',
  'absent(OLD{plugin="none"})',
  'absent_over_time(OLD{plugin="none"}[5m])',
  'absent(sum(OLD))',
  'up unless on (plugin) OLD > 15',
  'up and on (plugin) OLD',
  'up * on (plugin) group_left OLD',
  'OLD - OLD offset 2m + up',
  'max_over_time(OLD offset 1m [5m:1m] offset 2m)',
  'up offset 1m * on (plugin) OLD @ 60',
  'topk(1, OLD) or vector(0)',
  'label_replace(OLD, "source", "OLD", "", "")',
  'rate(OLD{ # the first\n  plugin="a"\n}[5m]) # OLD\n> 0\n',
].map(named);

async function fixQueries(queries, options) {
  const rules = queries.map((expr, index) => ({ record: `fixed:${index}`, expr }));
  const { object, reasons } = await fixObject({ groups: [{ name: 'storage', rules }] }, options);
  return { queries: object.groups[0].rules.map(({ expr }) => expr), reasons };
}

/** The indexes of the queries whose result differs from `expected`, when `names` are exported. */
function differing(queries, expected, names) {
  const rules = queries.flatMap((expr, index) => [
    { record: 'got', expr, labels: { query: String(index) } },
    { record: 'expected', expr: expected[index], labels: { query: String(index) } },
  ]);
  const input_series = ['a', 'b'].flatMap((plugin, index) => [
    { series: `up{plugin="${plugin}"}`, values: '1+0x10' },
    ...names.map((name) => ({
      series: `${name}{plugin="${plugin}"}`,
      values: `0+${index + 1}x10`,
    })),
  ]);
  const expr =
    'count by (query) ((got != expected) or (got unless expected) or (expected unless got))';
  const tests = [{ interval: '1m', input_series, promql_expr_test: [{ expr, eval_time: '10m' }] }];
  const cwd = folderWith({
    'rules.json': { groups: [{ name: 'compare', rules }] },
    'test.json': { rule_files: ['rules.json'], tests },
  });
  const { status, stdout, stderr } = spawnSync(promtool, ['test', 'rules', 'test.json'], { cwd });
  const output = `${stdout}${stderr}`;
  const found = [...output.matchAll(/\{query="(\d+)"\}/g)].map(([, index]) => queries[index]);
  return status === 0 || found.length > 0 ? found : [output];
}

test.skipIf(!promtool)('a query means the same before, during and after the upgrade', async () => {
  const { queries, reasons } = await fixQueries(QUERIES);
  const plain = (await fixQueries(QUERIES, { plainRename: true })).queries;
  expect(reasons).toEqual([]);
  expect(differing(queries, QUERIES, [OLD])).toEqual([]);
  expect(differing(queries, plain, [NEW])).toEqual([]);
  expect(differing(queries, plain, [OLD, NEW])).toEqual([]);
  // The comparison can fail: a plain rename is silent before the upgrade.
  expect(differing(plain, QUERIES, [OLD])).toContain(NEW);
});

test('--plain-rename changes names only, and takes back the `or` of an earlier run', async () => {
  const plain = (await fixQueries(QUERIES, { plainRename: true })).queries;
  const isLabelOrComment = /"source"|#.*\n>/;
  expect(plain).toEqual(
    QUERIES.map((query) =>
      query[isLabelOrComment.test(query) ? 'replace' : 'replaceAll'](OLD, NEW),
    ),
  );
  const both = (await fixQueries(QUERIES)).queries;
  const afterwards = (await fixQueries(both, { plainRename: true })).queries;
  expect(afterwards.map((query) => query.replace('group_left ()', 'group_left'))).toEqual(plain);
});

test.each([
  ['OLD[5m]', 'range of samples', {}],
  ['{__name__=~"OLD|up"}', 'regular expression', {}],
  ['{__name__=~"volume_operation_total_.*"}', 'regular expression', { plainRename: true }],
  ['rate(OLD[5m]) default 0', 'not plain PromQL', {}],
  ['OLD + NEW', 'different ways', { plainRename: true }],
])('leaves %s alone', async (query, reason, options) => {
  expect(await fixQueries([named(query)], options)).toEqual({
    queries: [named(query)],
    reasons: [expect.stringContaining(reason)],
  });
});

test("a dashboard keeps Grafana's variables and its own layout", async () => {
  const dashboard = (expr, values, result) =>
    named(
      JSON.stringify(
        {
          panels: [{ title: 'OLD', targets: [{ expr }] }, { targets: [{ expr }] }],
          templating: {
            list: [{ definition: values, query: { query: values } }, { query: result }],
          },
        },
        null,
        '\t',
      ),
    );
  const before = [
    'rate(OLD{job="$job"}[$__rate_interval])',
    'label_values(OLD{job="a"}, plugin)',
    'query_result(topk(3, OLD))',
  ];
  const { text } = await fixFile(dashboard(...before), { name: 'board.json' });
  expect(text).toBe(
    dashboard(
      'rate(NEW{job="$job"}[$__rate_interval]) or rate(OLD{job="$job"}[$__rate_interval])',
      'label_values({__name__=~"NEW|OLD", job="a"}, plugin)',
      'query_result(topk(3, NEW or OLD))',
    ),
  );
  const afterwards = await fixFile(text, { name: 'board.json', plainRename: true });
  expect(afterwards.text).toBe(dashboard(...before.map((query) => query.replace('OLD', 'NEW'))));
});

test('leaves a metric alone whose new name also stands for another', async () => {
  const queries = ['scheduler_resourceclaim_creates_total'];
  expect(await fixQueries(queries, { target: '1.37' })).toEqual({
    queries,
    reasons: [expect.stringContaining('share the new name')],
  });
});
