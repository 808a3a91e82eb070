import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { folderWith, problems, scanJson } from '../../support/cli.ts';
import { object } from '../../support/objects.ts';
import { findTool } from '../../support/tools.ts';
import { edgeService, gitDeployment, gitPod, yaml } from '../manifests.ts';
import {
  ADD_VOLUMES,
  canRender,
  chartIn,
  contentsOf,
  fluxKustomization,
  fluxSource,
  GIT_VOLUMES,
  helmRelease,
  OWN_SOURCE,
  placeOf,
  places,
  render,
  WEB,
} from './support.ts';

const chart = {
  spec: { chart: './charts/web', sourceRef: { ...OWN_SOURCE, namespace: 'flux-system' } },
};
const HAZARD = { extraVolumes: GIT_VOLUMES };
const target = { kind: 'Deployment' };

function cluster(name, patches) {
  return {
    [`clusters/${name}/flux-system/kustomization.yaml`]: yaml({
      resources: ['gotk-sync.yaml'],
      patches,
    }),
    [`clusters/${name}/flux-system/gotk-sync.yaml`]: yaml(
      fluxSource('GitRepository', 'flux-system/flux-system', {
        url: 'ssh://git@example.com/a/fleet',
      }),
      fluxKustomization('flux-system', { path: `./clusters/${name}` }),
    ),
    [`clusters/${name}/apps.yaml`]: yaml(fluxKustomization('apps', { path: `./apps/${name}` })),
  };
}

describe.skipIf(!canRender)('Flux', () => {
  test("each cluster is followed from its bootstrap to its releases' values", async () => {
    const files = {
      ...chartIn('charts/web'),
      ...cluster('prod'),
      ...cluster('test'),
      'apps/base/kustomization.yaml': 'resources: [web.yaml]\n',
      'apps/base/web.yaml': yaml(helmRelease('shop/web', { chart })),
      'apps/test/kustomization.yaml': 'resources: [../base]\n',
      'apps/prod/kustomization.yaml': 'resources: [../base]\npatches: [{path: web.yaml}]\n',
      'apps/prod/web.yaml': yaml(helmRelease('shop/web', { values: HAZARD })),
    };
    const { report } = await render(files);
    expect(places(report)).toEqual([`shop/web ${placeOf(files, 'apps/prod/web.yaml')}`]);
    expect(report.findings[0].environments).toEqual(['clusters/prod (apps)']);
    expect(report.gaps).toEqual([]);
  });

  test('one base in two namespaces is one finding, and .sourceignore holds', async () => {
    const inNamespace = (namespace) => ({
      ...fluxKustomization('apps', { path: './apps', targetNamespace: namespace }),
      metadata: { name: 'apps', namespace },
    });
    const { report } = await render({
      'hub.yaml': yaml(inNamespace('eu'), inNamespace('us')),
      '.sourceignore': 'old/\n',
      'apps/pod.yaml': yaml(gitPod('new')),
      'apps/old/pod.yaml': yaml(gitPod('old')),
    });
    expect(problems(report)).toEqual(['gitrepo-volume Pod/new']);
    expect(report.findings[0].environments).toEqual(['eu/apps', 'us/apps']);
  });

  test('the patches that the bootstrap gives itself apply', async () => {
    const own = yaml([
      { op: 'add', path: '/spec/patches', value: [{ target, patch: ADD_VOLUMES }] },
    ]);
    const { report } = await render({
      ...cluster('prod', [{ target: { kind: 'Kustomization' }, patch: own }]),
      'clusters/prod/web.yaml': yaml(WEB),
      'apps/prod/pod.yaml': yaml(gitPod('once')),
    });
    expect(problems(report)).toEqual(['gitrepo-volume Deployment/web', 'gitrepo-volume Pod/once']);
  });

  test.skipIf(!findTool('flux'))('a Kustomization gives the findings of `flux build`', async () => {
    const service = (name, metadata) => ({ ...edgeService(name), metadata: { name, ...metadata } });
    const off = { labels: { 'kustomize.toolkit.fluxcd.io/substitute': 'disabled' } };
    const names = [
      'a-${A}',
      'b-${B:=x}',
      'c-${A:-x}${NONE}',
      'd-$${A}',
      'e-${A:0:2}',
      'f-${A/o/0}',
      'g-${EMPTY=y}',
      'h-$$A-$A',
    ];
    const cwd = folderWith({
      'ks.yaml': yaml(
        fluxKustomization('apps', {
          ...{
            path: './apps',
            targetNamespace: 'shop',
            namePrefix: 'x-',
            components: ['../extra'],
          },
          patches: [{ target, patch: ADD_VOLUMES }],
          postBuild: { substitute: { A: 'prod', EMPTY: '' } },
        }),
      ),
      'apps/web.yaml': yaml(WEB),
      'apps/deep/services.yaml': yaml(
        ...names.map((name) => service(name)),
        service('i-${A}', off),
      ),
      'extra/kustomization.yaml': yaml({
        apiVersion: 'kustomize.config.k8s.io/v1alpha1',
        kind: 'Component',
        resources: ['pod.yaml'],
      }),
      'extra/pod.yaml': yaml(gitPod('extra')),
    });
    const only = ['--only', 'gitrepo-volume,service-external-ips'];
    const { report } = await render(cwd, only, { programs: ['kustomize', 'flux'] });
    const args = 'build kustomization apps --path apps --kustomization-file ks.yaml --dry-run';
    const input = execFileSync(findTool('flux'), args.split(' '), { cwd });
    const objects = ({ findings }) =>
      findings.map(({ object }) => `${object.namespace}/${object.name}`).sort();
    expect(objects(report)).toEqual(objects((await scanJson(['-', ...only], { input })).report));
    expect(objects(report)).toHaveLength(11);
    expect(report.gaps).toEqual([]);
  });

  test('variables come from a ConfigMap that another Kustomization makes, or are a gap', async () => {
    const substituteFrom = [{ kind: 'ConfigMap', name: 'settings' }];
    const files = {
      'cluster/apps.yaml': yaml(
        fluxKustomization('apps', { path: 'apps', postBuild: { substituteFrom } }),
      ),
      'apps/pod.yaml': yaml(gitPod('${NAME}')),
    };
    expect((await render(files)).report.gaps).toMatchObject([
      { id: 'variables:configmap/flux-system/settings' },
    ]);
    const { report } = await render({
      ...files,
      'cluster/vars.yaml': yaml(
        fluxKustomization('vars', { path: 'vars', targetNamespace: 'flux-system' }),
      ),
      'vars/kustomization.yaml': yaml({
        configMapGenerator: [
          { name: 'settings', literals: ['NAME=a'], options: { disableNameSuffixHash: true } },
        ],
      }),
    });
    expect([problems(report), report.gaps]).toEqual([['gitrepo-volume Pod/a'], []]);
  });

  test('values come from valuesFiles, valuesFrom, a post-renderer and a chartRef', async () => {
    const valuesFiles = ['charts/web/values.yaml', 'prod.yaml'];
    const files = {
      ...chartIn('charts/web'),
      'prod.yaml': yaml(HAZARD),
      'apps/kustomization.yaml': yaml({
        ...{ namespace: 'shop', resources: ['releases.yaml'] },
        configMapGenerator: [
          {
            name: 'web',
            files: ['values.yaml=web.yaml'],
            options: { disableNameSuffixHash: true },
          },
        ],
      }),
      'apps/web.yaml': `# Values\n${yaml(HAZARD)}`,
      'apps/releases.yaml': yaml(
        helmRelease('patched', {
          chart,
          postRenderers: [{ kustomize: { patches: [{ target, patch: ADD_VOLUMES }] } }],
        }),
        helmRelease('from', {
          chart,
          targetNamespace: 'edge',
          valuesFrom: [{ kind: 'ConfigMap', name: 'web' }],
        }),
        helmRelease('overridden', {
          chart,
          valuesFrom: [{ kind: 'ConfigMap', name: 'web' }],
          values: { extraVolumes: null },
        }),
        helmRelease('files', { chartRef: { kind: 'HelmChart', name: 'web' } }),
        fluxSource('HelmChart', 'web', { ...chart.spec, valuesFiles }),
      ),
    };
    const { report } = await render(files);
    expect(places(report)).toEqual([
      `edge/edge-from ${placeOf(files, 'apps/web.yaml')}`,
      `shop/files ${placeOf(files, 'prod.yaml')}`,
      `shop/patched ${placeOf(files, 'apps/releases.yaml')}`,
    ]);
    expect(report.gaps).toEqual([]);
  });

  test('values from a Secret are used, and reach neither the report nor the cache', async () => {
    const stringData = {
      'values.yaml': yaml({
        ips: ['198.51.100.77'],
        extraVolumes: [{ name: 'hunter2-a', gitRepo: { repository: 'hunter2-b' } }],
      }),
      failure: 'hunter2-c',
      TOKEN: 'hunter2-d',
    };
    const secret = { kind: 'Secret', name: 'web' };
    const { report, stdout, home } = await render({
      ...chartIn('charts/web'),
      'charts/web/templates/fail.yaml': '{{ with .Values.fail }}{{ fail . }}{{ end }}',
      'charts/web/templates/secret.yaml':
        'apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData: {a: hunter2-e}\n',
      'charts/web/templates/service.yaml': yaml(edgeService('edge')).replace(
        '192.0.2.10',
        '{{ first (.Values.ips | default (list "192.0.2.1")) }}',
      ),
      'ks.yaml': yaml(
        fluxKustomization('apps', {
          path: 'apps',
          targetNamespace: 'flux-system',
          postBuild: { substituteFrom: [secret] },
        }),
      ),
      'secret.yaml': yaml(object('v1', 'Secret', 'flux-system/web', { stringData })),
      'apps/releases.yaml': yaml(
        helmRelease('web', { chart, valuesFrom: [secret] }),
        helmRelease('failing', {
          chart,
          valuesFrom: [{ ...secret, valuesKey: 'failure', targetPath: 'fail' }],
        }),
        helmRelease('substituted', {
          chart,
          values: { extraVolumes: [{ name: '${TOKEN}', gitRepo: {} }] },
        }),
        helmRelease('cached', { chart }),
      ),
    });
    expect(problems(report)).toEqual(
      expect.arrayContaining([
        'gitrepo-volume Deployment/substituted',
        'gitrepo-volume Deployment/web',
      ]),
    );
    expect(report.gaps).toMatchObject([{ items: [{ message: expect.stringContaining('***') }] }]);
    const cached = Object.values(contentsOf(home)).join();
    expect(cached).toContain('"name":"cached"');
    expect(stdout + cached).not.toMatch(/hunter2|198\.51\.100\.77/);
  });

  test('releases that share a chart each get it whole, and leave no copy of it', async () => {
    const TMPDIR = folderWith();
    const releases = [{ fail: true }, {}, HAZARD, { fail: true }, HAZARD].map((values, index) =>
      helmRelease(`web-${index}`, { chart, values }),
    );
    const files = {
      ...chartIn('charts/web'),
      'charts/web/templates/check.yaml': '{{ if .Values.fail }}{{ fail "refused" }}{{ end }}',
      'releases.yaml': yaml(...releases),
    };
    const { report, stdout } = await render(files, [], { env: { TMPDIR } });
    expect(problems(report)).toEqual([
      'gitrepo-volume Deployment/web-2',
      'gitrepo-volume Deployment/web-4',
    ]);
    const refused = { message: expect.stringContaining('refused') };
    expect(report.gaps).toMatchObject([{ items: [refused, refused] }]);
    expect(stdout).not.toContain(TMPDIR);
    expect(readdirSync(TMPDIR)).toEqual([]);
  });

  test('values that are missing or encrypted are a gap, and the release is still checked', async () => {
    const data = { 'values.yaml': 'ENC[AES256_GCM,data:YQ==]' };
    const from = (name, more) => ({
      chart,
      values: HAZARD,
      valuesFrom: [{ kind: 'Secret', name, ...more }],
    });
    const { report } = await render({
      ...chartIn('charts/web'),
      'secret.yaml': yaml(
        object('v1', 'Secret', 'shop/sealed', { data, sops: { mac: data['values.yaml'] } }),
      ),
      'releases.yaml': yaml(
        helmRelease('shop/a', from('gone')),
        helmRelease('shop/b', from('sealed')),
        helmRelease('shop/c', from('gone', { optional: true })),
        helmRelease('shop/d', from('sealed', { targetPath: 'password' })),
      ),
    });
    expect(problems(report)).toHaveLength(4);
    expect(report.gaps[0].items.map(({ id }) => id)).toEqual([
      'unrendered:helmreleases:shop/a',
      'unrendered:helmreleases:shop/b',
    ]);
  });

  test('another repository is a gap until --source maps it, and a cycle through it ends', async () => {
    const url = 'https://example.com/a/other.git';
    const sourceRef = { kind: 'GitRepository', name: 'other' };
    const cwd = folderWith({
      '.git/config': '[remote "origin"]\n\turl = git@example.com:a/fleet.git\n',
      'deploy/other.yaml': yaml(
        fluxSource('GitRepository', 'flux-system/other', { url }),
        fluxKustomization('other', { sourceRef, path: 'deploy' }),
      ),
    });
    expect((await render(cwd)).report.gaps).toMatchObject([
      { help: expect.stringContaining(`--source ${url}=DIR`) },
    ]);
    const other = folderWith({
      'deploy/a.yaml': yaml(
        gitDeployment('shop/web'),
        fluxKustomization('back', { path: 'deploy' }),
      ),
    });
    const { report } = await render(cwd, ['--source', `${url}=${other}`]);
    expect([problems(report), report.gaps]).toEqual([['gitrepo-volume Deployment/web'], []]);
  });

  test('an artifact that copies a folder leads to that folder', async () => {
    const generator = object(
      'source.extensions.fluxcd.io/v1beta1',
      'ArtifactGenerator',
      'flux-system/all',
      {
        spec: {
          sources: [{ alias: 'repo', ...OWN_SOURCE }],
          artifacts: [{ name: 'apps', copy: [{ from: '@repo/apps/**', to: '@artifact/' }] }],
        },
      },
    );
    const sourceRef = { kind: 'ExternalArtifact', name: 'apps' };
    const { report } = await render({
      'cluster/apps.yaml': yaml(
        generator,
        fluxKustomization('apps', { sourceRef, path: './prod', namePrefix: 'x-' }),
      ),
      'apps/prod/pod.yaml': yaml(gitPod('a')),
    });
    expect([problems(report), report.gaps]).toEqual([['gitrepo-volume Pod/x-a'], []]);
  });
});
