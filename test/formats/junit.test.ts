import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { scanFiles } from '../support/cli.ts';
import { findTool } from '../support/tools.ts';
import { CASES, render } from './cases.ts';
import { fullReport, smallFleet, tainted } from './reports.ts';

const xmllint = findTool('xmllint');

/** Gives a function that puts an XPath question to the document. Malformed XML throws. */
async function parsed(report) {
  const input = await render(report, 'junit');
  return (path) =>
    execFileSync(xmllint, ['--xpath', path, '-'], { input, encoding: 'utf8' }).trim();
}

describe.skipIf(!xmllint)('junit, read by xmllint', () => {
  test.each(CASES)('has true totals, and is red unless ready, with %s', async (_, report) => {
    const ask = await parsed(report);
    const wrong =
      '@tests != count(.//testcase) or @failures != count(.//failure) or @errors != count(.//error)';
    expect(ask(`count((/testsuites | //testsuite)[${wrong}])`)).toBe('0');
    expect(ask('count(//testcase) > 0')).toBe('true');
    expect(ask('count(//failure) > 0')).toBe(String(report.verdict === 'not-ready'));
    expect(ask('count(//failure | //error) = 0')).toBe(String(report.verdict === 'ready'));
  });

  test("puts a finding on a Namespace in that namespace's case", async () => {
    const labels = { 'resource.k8s.io/admin-access': 'true' };
    const namespace = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'gpu', labels } };
    const ask = await parsed((await scanFiles({ 'gpu.json': namespace })).report);
    expect(ask('string(//testsuite[@name="namespaces"]/testcase[@name="gpu"])')).toContain(
      'dra-admin-label',
    );
  });

  test('has a case for each node and namespace', async () => {
    const ask = await parsed(fullReport());
    const outcome = (name) => ask(`name(//testcase[@name="${name}"]/*)`);
    expect(ask('count(//testsuite[@name="nodes"]/testcase)')).toBe('7');
    expect(ask('count(//testsuite[@name="namespaces"]/testcase)')).toBe('4');
    expect(['old-1', 'odd-1', 'general-0'].map(outcome)).toEqual(['failure', 'error', '']);
    expect(['shop', 'vault', 'edge'].map(outcome)).toEqual(['failure', 'error', 'system-out']);
    expect(['forbidden:secrets', 'forbidden:leases'].map(outcome)).toEqual(['error', 'skipped']);
    expect(outcome('StatefulSet data/ledger')).toBe('system-out');
    expect(ask('string(//testcase[@name="shop"])')).toMatch(/storefront.*\[new\][^]*fix: Remedy/);
  });

  test('keeps the clusters of a fleet apart', async () => {
    const ask = await parsed(smallFleet());
    expect(ask('count(//testsuite[@name="prod: nodes" or @name="prod (2): nodes"])')).toBe('2');
  });

  test('markup in a name stays text', async () => {
    const ask = await parsed(tainted(fullReport()));
    expect(ask('count(//img | //comment())')).toBe('0');
    expect(ask('string(//testcase/@name)')).toContain('</script></style><!-- ]]> | "q"');
  });
});
