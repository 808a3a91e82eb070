import { describe, expect, test } from 'vitest';
import { fleetReportSchema, reportSchema } from '../../src/report/schema.ts';
import { CASES, FORMATS, render, UNSAFE } from './cases.ts';
import { finding, fleet, fullReport, report as reportOf, rule, smallFleet } from './reports.ts';

describe.each(FORMATS)('%s', (format) => {
  test.each(CASES)('is a pure function, and safe to print, with %s', async (_, report) => {
    const before = structuredClone(report);
    const text = await render(report, format);
    expect(await render(report, format)).toBe(text);
    expect(report).toEqual(before);
    expect(text).not.toMatch(UNSAFE);
    expect(text).toMatch(/(^|\n)$/);
    if (format !== 'html') expect(text).not.toMatch(/undefined|NaN|\[object/);
  });

  test('names every open gap and every rule with a finding', async () => {
    const report = fullReport();
    const text = await render(report, format);
    const gaps = report.gaps.map(({ id }) => id);
    const rules = report.findings.filter(({ waived }) => !waived).map(({ rule }) => rule);
    expect([...gaps, ...rules].filter((id) => !text.includes(id))).toEqual([]);
  });

  test('shows a cluster that could not be reached', async () => {
    expect(await render(smallFleet(), format)).toMatch(/edge[^]*unreachable/);
  });
});

test.each(CASES)('json gives back the report, within its schema, with %s', async (_, report) => {
  const parsed = JSON.parse(await render(report, 'json'));
  expect(parsed).toEqual(report);
  expect((report.clusters ? fleetReportSchema : reportSchema).parse(parsed)).toEqual(report);
});

test.each(['table', 'html', 'markdown', 'sarif', 'gitlab'])(
  '%s gives a fleet the fix of each provider that needs one',
  async (format) => {
    const on = (providerName, remediation, findings) =>
      reportOf({
        source: { type: 'cluster', providerName },
        rules: [rule('old', { remediation })],
        findings,
      });
    const found = [finding('old', 'blocker', 'Node a')];
    const clusters = [
      on('AKS', 'Unneeded.', []),
      on('EKS', 'New AMI.', found),
      on('GKE', 'New pool.', found),
    ];
    const text = await render(fleet(clusters), format);
    expect(text).toContain('On EKS: New AMI. On GKE: New pool.');
    expect(text).not.toContain('Unneeded');
  },
);

test('an unknown format is refused with the list of formats', async () => {
  await expect(render(fullReport(), 'yaml')).rejects.toThrow(/no format "yaml".*table, json/);
});

test('a report too large for one string is refused with the limit', async () => {
  const report = { ...fullReport(), notes: [{ toJSON: () => 'x'.repeat(2 ** 30) }] };
  await expect(render(report, 'json')).rejects.toThrow('512 MiB');
});
