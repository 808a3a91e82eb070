// Times `scan --render` on a Flux repository of 100 releases, against the bare `helm template` calls.
// Run it with `node bench/repository.js [RUNS] [CHARTS]`, after `npm run bundle`, with helm and kustomize
// on the PATH. CHARTS is a folder of charts that render with their defaults, to use in place of new ones.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { dump } from 'js-yaml';
import { race } from './measure.js';

const RELEASES = 100;
const NEW_CHARTS = 10;
const [runs = 5, givenCharts] = process.argv.slice(2);
const BIN = fileURLToPath(new URL('../bin/k8s136.js', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'k8s136-bench-'));

function write(path, content) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), typeof content === 'string' ? content : dump(content));
}

/** Gives their names. */
function writeCharts() {
  const charts = join(folder, 'repository/charts');
  mkdirSync(charts, { recursive: true });
  if (givenCharts) cpSync(givenCharts, charts, { recursive: true });
  else
    for (let index = 0; index < NEW_CHARTS; index++)
      execFileSync('helm', ['create', join(charts, `chart-${index}`)]);
  return readdirSync(charts);
}

/** Each release of a new chart has its own values, and every tenth a `gitRepo` volume. */
function valuesOf(name, index) {
  if (givenCharts) return {};
  const volumes = index % 10 ? [] : [{ name, gitRepo: { repository: 'https://example.com/a' } }];
  return { image: { tag: `1.${index}` }, ingress: { enabled: true }, volumes };
}

function writeRepository() {
  const charts = writeCharts();
  const sourceRef = { kind: 'GitRepository', name: 'flux-system', namespace: 'flux-system' };
  const calls = Array.from({ length: RELEASES }, (_, index) => {
    const [name, chart] = [`app-${index}`, `charts/${charts[index % charts.length]}`];
    const values = valuesOf(name, index);
    write(`values/${name}.yaml`, values);
    write(`repository/apps/${name}.yaml`, {
      apiVersion: 'helm.toolkit.fluxcd.io/v2',
      kind: 'HelmRelease',
      metadata: { name, namespace: name },
      spec: { chart: { spec: { chart, sourceRef } }, values },
    });
    return `${name} ${folder}/repository/${chart} -f ${folder}/values/${name}.yaml`;
  });
  write('calls.txt', calls.join('\n'));
  write('repository/cluster/apps.yaml', {
    apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
    kind: 'Kustomization',
    metadata: { name: 'apps', namespace: 'flux-system' },
    spec: { path: './apps', sourceRef },
  });
}

const cache = join(folder, 'cache');
let renderedByHelm;
const scan = {
  command: [process.execPath, BIN, 'scan', join(folder, 'repository'), '--render', '-o', 'json'],
  env: { XDG_CACHE_HOME: cache },
  exits: givenCharts ? [0, 1, 3] : [1],
  check(output) {
    const { summary, gaps } = JSON.parse(output);
    assert.ok(summary.objects >= renderedByHelm);
    assert.ok(!gaps.some(({ id }) => id.startsWith('unrendered:')));
    if (!givenCharts) assert.deepEqual([summary.blocker, summary.gaps], [RELEASES / 10, 0]);
  },
};
const contenders = {
  'helm template': {
    command: [
      'xargs',
      '-a',
      join(folder, 'calls.txt'),
      '-L1',
      `-P${availableParallelism()}`,
      'helm',
      'template',
      '--include-crds',
      '--skip-tests',
    ],
    check(output) {
      renderedByHelm = output.match(/^kind:/gm).length;
      assert.ok(renderedByHelm >= RELEASES);
      if (!givenCharts) assert.equal(output.match(/kind: Deployment/g).length, RELEASES);
      // The next contender is the cold scan.
      rmSync(cache, { recursive: true, force: true });
    },
  },
  'cold scan': scan,
  'second scan': scan,
};

try {
  writeRepository();
  const results = await race(Object.values(contenders), {
    folder,
    runs: Number(runs),
    time: '/usr/bin/time',
  });
  const [bare] = results;
  const rows = results.map(({ seconds, cpuSeconds }, index) => ({
    what: Object.keys(contenders)[index],
    seconds: seconds.toFixed(2),
    'times helm': (seconds / bare.seconds).toFixed(2),
    'CPU seconds': cpuSeconds.toFixed(2),
    'CPU, times helm': (cpuSeconds / bare.cpuSeconds).toFixed(2),
  }));
  console.table(rows);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
