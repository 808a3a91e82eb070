import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, k8s136, problems, scanJson } from '../../support/cli.ts';
import { crd } from '../../support/objects.ts';
import { edgeService, gitPod, tarGz, yaml } from '../manifests.ts';
import {
  canRender,
  chartIn,
  contentsOf,
  emptyHost,
  GIT_VOLUMES,
  placeOf,
  places,
  render,
} from './support.ts';

const CHART = {
  'web/Chart.yaml': 'apiVersion: v2\nname: web\nversion: 1.0.0\n',
  'web/values.yaml': 'git: true\n',
  'web/templates/pod.yaml': `{{- if .Values.git }}\n${yaml(gitPod('NAME')).replace('NAME', 'v{{ .Capabilities.KubeVersion.Minor }}')}{{- end }}\n`,
  'web/templates/plain.yaml': yaml(edgeService('plain')),
};
const HAZARD = yaml({ extraVolumes: GIT_VOLUMES });

function podIf(api, name) {
  return `{{- if .Capabilities.APIVersions.Has "${api}" }}\n${yaml(gitPod(name))}{{- end }}\n`;
}

describe.skipIf(!canRender)('a chart that no release installs', () => {
  test('is rendered for the target, and a finding is on the line of its template', async () => {
    const { report } = await render(CHART, ['--target', '1.37']);
    expect(places(report)).toEqual([
      `shop/plain ${placeOf(CHART, 'web/templates/plain.yaml', 'externalIPs')}`,
      `shop/v37 ${placeOf(CHART, 'web/templates/pod.yaml')}`,
    ]);
    expect(report.gaps).toEqual([]);
  });

  test('that fails is one gap with the reason, and its plain files are checked', async () => {
    const broken = '{{ required "set a host" .Values.host }}';
    const { report } = await render({ ...CHART, 'web/templates/a.yaml': broken });
    expect(report.gaps).toMatchObject([
      {
        id: 'render-failed:web/Chart.yaml',
        message: expect.stringContaining('set a host'),
        help: expect.stringContaining('--values web=FILE'),
      },
    ]);
    expect(problems(report)).toEqual(['service-external-ips Service/plain']);
  });

  test('is rendered with each values file beside it, and need not work without', async () => {
    const files = {
      ...chartIn('web'),
      'web/templates/host.yaml': '# {{ required "set a host" .Values.host }}',
      'web/values-prod.yaml': `host: a\n${HAZARD}`,
      'web/envs/eu.yaml': `host: a\n\n${HAZARD}`,
      'web/ci/test-values.yaml': HAZARD,
      'values-test.yaml': 'host: a\n',
    };
    const { report } = await render(files);
    expect(places(report)).toEqual([
      `default/release ${placeOf(files, 'web/envs/eu.yaml')}`,
      `default/release ${placeOf(files, 'web/values-prod.yaml')}`,
    ]);
    expect(report.gaps).toEqual([]);
  });

  test('takes values from further off if their path names it and it knows their keys', async () => {
    const files = {
      ...chartIn('charts/web'),
      ...chartIn('charts/db', { name: 'db' }),
      'envs/prod/web.yaml': HAZARD,
      'envs/prod/web-monitor.yaml': 'extraVolumes: 1\nprobes: []\n',
    };
    const { report } = await render(files);
    expect(places(report)).toEqual([`default/release ${placeOf(files, 'envs/prod/web.yaml')}`]);
    expect(report.findings[0].environments).toEqual(['envs/prod/web.yaml']);
    expect(report.gaps).toEqual([]);
  });

  test('takes values that name no chart if it knows their keys, also as JSON', async () => {
    const files = {
      ...chartIn('charts/web'),
      'charts/db/Chart.yaml': yaml({ apiVersion: 'v2', name: 'db', version: '1.0.0' }),
      'charts/web/values-eu.json': JSON.stringify({ extraVolumes: GIT_VOLUMES }),
      'envs/prod.yaml': HAZARD,
    };
    expect(places((await render(files)).report)).toEqual([
      'default/release charts/web/values-eu.json:1',
      `default/release ${placeOf(files, 'envs/prod.yaml')}`,
    ]);
  });

  test.each([
    '{{ $apis := .Capabilities.APIVersions }}{{ if $apis.Has "API" }}POD{{ end }}',
    '{{ $all := .Capabilities }}{{ if $all.APIVersions.Has "API" }}POD{{ end }}',
    '{{ with .Capabilities }}{{ if .APIVersions.Has "API" }}POD{{ end }}{{ end }}',
    '{{ if has "API" .Capabilities.APIVersions }}POD{{ end }}',
  ])('gets a true answer to %s', async (form) => {
    const asking = (api, name) =>
      form.replace('API"', `${api}"`).replace('POD', `\n${yaml(gitPod(name))}`);
    const { report } = await render({
      'web/Chart.yaml': CHART['web/Chart.yaml'],
      'web/templates/a.yaml': asking('batch/v1', 'served'),
      'web/templates/b.yaml': asking('batch/v1beta1', 'removed'),
    });
    expect([problems(report), report.gaps]).toEqual([['gitrepo-volume Pod/served'], []]);
  });

  test('takes --values in order, for every chart or for one', async () => {
    const cwd = folderWith({
      ...chartIn('charts/a', { name: 'first' }),
      ...chartIn('charts/b'),
      'on.yaml': HAZARD,
      'off.yaml': 'extraVolumes: []\n',
    });
    const count = async (...values) => {
      const { report } = await render(
        cwd,
        values.flatMap((each) => ['--values', each]),
        { paths: ['charts'] },
      );
      return problems(report).length;
    };
    expect(await count('first=on.yaml')).toBe(1);
    expect(await count('on.yaml', 'charts/a=off.yaml')).toBe(1);
    expect(await count('on.yaml', 'off.yaml')).toBe(0);
  });

  test('hears of the APIs that the target serves and that CRDs add, and of no others', async () => {
    const { report } = await render({
      'web/Chart.yaml': CHART['web/Chart.yaml'],
      'web/templates/a.yaml': podIf('policy/v1/PodDisruptionBudget', 'served'),
      'web/templates/b.yaml': podIf('policy/v1beta1', 'removed'),
      'web/templates/e.yaml': `{{ if $.Capabilities.APIVersions.Has (print "batch/" "v1beta1") }}\n${yaml(gitPod('computed'))}{{ end }}`,
      'web/templates/c.yaml': podIf('example.com/v1/Widget', 'defined'),
      'web/templates/d.yaml': podIf('example.org/v1', 'undefined'),
      'widgets/Chart.yaml': 'apiVersion: v2\nname: widgets\nversion: 1.0.0\n',
      'widgets/crds/widget.yaml': yaml(crd('example.com', 'Widget')).replace(
        'kind: CustomResourceDefinition',
        'kind: >-\n  CustomResourceDefinition',
      ),
    });
    expect(problems(report)).toEqual(['gitrepo-volume Pod/defined', 'gitrepo-volume Pod/served']);
  });

  test('gets its dependencies from the repository and --chart-dir, and nothing is written', async () => {
    const dependencies = [
      { name: 'web', version: '1.0.0', repository: 'file://../web' },
      { name: 'db', version: '~2.1.0', repository: `http://${await emptyHost()}` },
    ];
    const db = (version) => ({
      'db/Chart.yaml': yaml({ apiVersion: 'v2', name: 'db', version }),
      'db/templates/pod.yaml': yaml(gitPod(`db-${version}`)),
    });
    const files = {
      ...chartIn('web'),
      'shop/Chart.yaml': yaml({ apiVersion: 'v2', name: 'shop', version: '1.0.0', dependencies }),
      'shop/Chart.lock': yaml({ dependencies: [{ ...dependencies[1], version: '2.1.3' }] }),
      'shop/values.yaml': yaml({ web: { extraVolumes: GIT_VOLUMES } }),
      'pulled/db-2.1.3.tgz': await tarGz(db('2.1.3')),
      'pulled/db-2.1.4.tgz': await tarGz(db('2.1.4')),
    };
    const cwd = folderWith(files);
    const before = contentsOf(cwd);
    const { report } = await render(cwd, ['--offline', '--chart-dir', 'pulled']);
    expect(problems(report)).toEqual([
      'gitrepo-volume Deployment/release',
      'gitrepo-volume Pod/db-2.1.3',
    ]);
    expect(places(report)[0]).toBe(`default/release ${placeOf(files, 'shop/values.yaml')}`);
    expect(report.gaps).toEqual([]);
    expect(contentsOf(cwd)).toEqual(before);
  });

  test('comes from the cache only until one of its files changes', async () => {
    const cwd = folderWith({ ...chartIn('web'), 'web/values.yaml': HAZARD });
    const { report, home } = await render(cwd);
    const [cached] = Object.entries(contentsOf(join(home, 'k8s136')));
    writeFileSync(cached[0], cached[1].replace('"name":"release"', '"name":"cached"'));
    expect(problems(report)).toEqual(['gitrepo-volume Deployment/release']);
    expect(problems((await render(cwd, [], { home })).report)).toEqual([
      'gitrepo-volume Deployment/cached',
    ]);
    writeFileSync(join(cwd, 'web/values.yaml'), 'extraVolumes: []\n');
    expect((await render(cwd, [], { home })).report.verdict).toBe('ready');
  });
});

test('a missing program is a gap that names it', async () => {
  const { report } = await render(CHART, [], { programs: [] });
  expect(report.gaps).toMatchObject([
    { message: expect.stringContaining('`helm` is not on the PATH') },
  ]);
});

test.each([
  [['--values', 'web/values.yaml'], '--values is for rendering'],
  [['--render', '--values', 'gone.yaml'], 'Cannot read gone.yaml'],
  [['--render', '--values', 'db=web/values.yaml'], 'none called db'],
  [['--render', '--chart-dir', 'gone'], 'gone is no folder'],
  [['--render', '--source', 'web'], 'URL=DIR'],
  [['--render', '--load-restrictor', 'none'], 'LoadRestrictionsNone'],
])('%j is refused', async (args, words) => {
  const { code, stderr } = await k8s136(['scan', '.', ...args], { cwd: folderWith(CHART) });
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining(words) });
});

test('nothing is run without --render', async () => {
  const script = '#!/bin/sh\n: > "$0.ran"\n';
  const PATH = folderWith({ helm: script, kustomize: script });
  for (const name of ['helm', 'kustomize']) chmodSync(join(PATH, name), 0o755);
  const ran = () => ['helm', 'kustomize'].filter((name) => existsSync(join(PATH, `${name}.ran`)));
  const cwd = folderWith({ ...CHART, 'prod/kustomization.yaml': 'resources: []\n' });
  await scanJson(['.'], { cwd, env: { PATH } });
  expect(ran()).toEqual([]);
  await scanJson(['.', '--render'], { cwd, env: { PATH } });
  expect(ran()).toEqual(['helm', 'kustomize']);
});
