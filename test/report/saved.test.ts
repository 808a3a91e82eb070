import { describe, expect, test } from 'vitest';
import { folderWith, k8s136, scanFiles, scanJson } from '../support/cli.js';
import {
  BROKEN_MANIFEST,
  cleanService,
  externalService,
  gitDeployment,
} from '../support/manifests.js';

const ONLY = ['--only', 'gitrepo-volume,service-external-ips'];

describe('--baseline', () => {
  async function compare(before, after, args = []) {
    const baseline = (await scanFiles(before, ONLY)).stdout;
    return scanFiles({ ...after, 'baseline.json': baseline }, [
      ...ONLY,
      '--baseline',
      'baseline.json',
      ...args,
    ]);
  }
  const web = { 'web.json': gitDeployment() };

  test('a known blocker passes the gate, and is still not ready', async () => {
    expect(await compare(web, web)).toMatchObject({
      code: 0,
      report: { verdict: 'not-ready', baseline: { new: 0, known: 1, fixed: [] } },
    });
  });

  test('a new one fails, and a fixed one is listed', async () => {
    const { code, report } = await compare(web, { 'api.json': gitDeployment('shop/api') });
    expect(report.baseline).toMatchObject({
      new: 1,
      known: 0,
      fixed: [{ object: { name: 'web' } }],
    });
    expect(code).toBe(1);
  });

  test('a finding that became more severe is new', async () => {
    const edge = { 'edge.json': externalService() };
    const config = { version: 1, severity: { 'service-external-ips': 'blocker' } };
    expect((await compare(edge, { ...edge, '.k8s136.yaml': config })).code).toBe(1);
  });

  test('a finding whose waiver has ended is new', async () => {
    const config = { version: 1, waivers: [{ rule: 'gitrepo-volume', reason: 'for now' }] };
    expect((await compare({ ...web, '.k8s136.yaml': config }, web)).code).toBe(1);
  });

  test('what was not looked at is not fixed', async () => {
    const broken = await compare({ 'web.yaml': gitDeployment() }, { 'web.yaml': BROKEN_MANIFEST });
    expect(broken).toMatchObject({ code: 3, report: { baseline: { fixed: [] } } });
    expect((await compare(web, web, ['--skip', 'gitrepo-volume'])).report.baseline.fixed).toEqual(
      [],
    );
  });
});

describe('report', () => {
  test.each(['table', 'json', 'sarif', 'gitlab', 'markdown'])(
    'renders %s as the scan would',
    async (format) => {
      const timeless = (text) => text.replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, '');
      const direct = await k8s136(['scan', 'fixtures/demo-cluster', '-o', format]);
      const { stdout: input } = await scanJson(['fixtures/demo-cluster']);
      const saved = await k8s136(['report', '-', '-o', format], { input });
      expect(timeless(saved.stdout)).toBe(timeless(direct.stdout));
      expect(saved.code).toBe(0);
    },
  );

  test('merges reports and fleets, with the worst verdict', async () => {
    const saved = async (object) => (await scanFiles({ 'in.yaml': object })).stdout;
    const [ready, incomplete, blocked] = await Promise.all(
      [cleanService(), BROKEN_MANIFEST, gitDeployment()].map(saved),
    );
    const cwd = folderWith({
      ready,
      incomplete,
      blocked: Buffer.from(`\ufeff${blocked}`, 'utf16le'),
    });
    const two = await k8s136(['report', 'ready', 'incomplete', '-o', 'json'], { cwd });
    expect(JSON.parse(two.stdout).verdict).toBe('incomplete');
    const three = await k8s136(['report', '-', 'blocked', '-o', 'json', '--fail-on', 'blocker'], {
      cwd,
      input: two.stdout,
    });
    expect(JSON.parse(three.stdout)).toMatchObject({
      verdict: 'not-ready',
      summary: { clusters: 3, ready: 1, incomplete: 1, notReady: 1 },
    });
    expect(three.code).toBe(1);
  });

  test.each([
    [() => '', 'it is empty'],
    [() => cleanService(), 'is not a k8s136 report'],
    [(report) => ({ ...report, schemaVersion: 2 }), 'Upgrade k8s136'],
    [(report) => ({ ...report, findings: undefined }), 'findings: is required'],
    [(report) => ({ ...report, target: '1.37' }), 'different targets'],
  ])('%#: refuses a file that it cannot use', async (spoil, cause) => {
    const { report } = await scanFiles({ 'in.json': cleanService() });
    const cwd = folderWith({ good: report, bad: spoil(report) });
    const { code, stderr } = await k8s136(['report', 'good', 'bad'], { cwd });
    expect(stderr).toContain(cause);
    expect(code).toBe(2);
  });
});
