// Input that hides workloads, beside a file that is clean.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, k8s136, problems, scanFiles } from '../../support/cli.ts';
import { cleanService } from '../../support/manifests.ts';
import { object } from '../../support/objects.ts';
import { gitPod, tarGz, yaml } from '../manifests.ts';
import { collect, read } from '../support.ts';

const CLEAN = { 'clean.json': cleanService() };
const CHART = 'apiVersion: v2\nname: web\nversion: 1.0.0\n';
const OVERLAY = {
  'base/kustomization.yaml': 'resources: [pod.yaml]\n',
  'base/pod.yaml': yaml(gitPod('a')),
  'prod/kustomization.yaml': 'resources: [../base/, service.json]\n',
  'prod/service.json': JSON.stringify(cleanService()),
};

test.each([
  ['encrypted:a.yaml', { 'a.yaml': '\0GITCRYPT\0abcdef' }],
  ['unreadable:a.json', { 'a.json': 'version https://git-lfs.github.com/spec/v1\nsize 12\n' }],
  ['unreadable:a.yaml.xz', { 'a.yaml.xz': Buffer.from('fd377a585a000004', 'hex') }],
  ['template:web', { 'web/Chart.yaml': `${CHART}dependencies: [{name: db}]\n` }],
  ['template:web', { 'web/Chart.yaml': CHART, 'web/templates/all.tpl': '{{ include "all" . }}' }],
  ['unrendered:helmfiles', { 'helmfile.yaml': 'releases: [{name: a, chart: b/c}]\n' }],
  ['unrendered:kustomize-resources', { 'kustomization.yaml': 'resources: [lost.yaml]\n' }],
])('%s is a gap', async (id, files) => {
  expect((await read({ ...CLEAN, ...files })).gapIds).toEqual([id]);
});

test.each([
  ['pods.json', '', 'empty'],
  ['pods.yaml', 'No resources found\n', 'empty'],
  ['export.zip', 'PK\x03\x04\x14\0', 'unreadable'],
])('%s is a gap when it is named, and only then', async (name, content, cause) => {
  const files = { ...CLEAN, [name]: content };
  expect((await read(files, { paths: Object.keys(files) })).gapIds).toEqual([`${cause}:${name}`]);
  expect((await read(files)).gapIds).toEqual([]);
});

test('an overlay is a gap when its base is not scanned with it', async () => {
  expect((await read(OVERLAY, { paths: ['prod'] })).gaps).toMatchObject([
    { id: 'unrendered:kustomize-resources', message: expect.stringMatching(/: base$/) },
  ]);
  expect((await read(OVERLAY)).gaps).toEqual([]);
  expect((await read(OVERLAY, { exclude: ['base'] })).gaps).toEqual([]);
  expect((await read({ 'a.tgz': await tarGz(OVERLAY) })).gaps).toEqual([]);
});

test('a resource behind a link counts as read', async () => {
  const cwd = folderWith({ ...CLEAN, 'kustomization.yaml': 'resources: [link.json]\n' });
  symlinkSync('clean.json', join(cwd, 'link.json'));
  expect((await collect({ paths: ['.'], cwd })).gaps).toEqual([]);
});

test('the namespace that a GitOps source deploys to is unknown', async () => {
  const { report } = await scanFiles({
    ...CLEAN,
    'a.json': object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', 'data/db'),
    'b.json': object('argoproj.io/v1alpha1', 'Application', 'argocd/web', {
      spec: { destination: { namespace: 'web' } },
    }),
  });
  expect(report.namespaces.map(({ name, status }) => `${name} ${status}`)).toEqual([
    'argocd pass',
    'data unknown',
    'shop pass',
    'web unknown',
  ]);
});

test("an OpenShift Template's objects are checked and fixed", async () => {
  const objects = [object('storage.k8s.io/v1beta1', 'StorageClass', '${NAME}')];
  const template = object('template.openshift.io/v1', 'Template', 'app', { objects });
  const { report } = await scanFiles({ 'a.yaml': yaml(template) });
  expect(problems(report)).toEqual(['removed-api StorageClass/${NAME}']);
  const { stdout } = await k8s136(['fix', '.'], { cwd: folderWith({ 'a.yaml': yaml(template) }) });
  expect(stdout).toMatch(/^\+.*storage.k8s.io\/v1$/m);
});
