import { chmodSync, existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, problems, scanJson } from '../../support/cli.ts';
import { object, workloadSpec } from '../../support/objects.ts';
import { findTool } from '../../support/tools.ts';
import { edgeService, gitDeployment, gitPod, yaml } from '../manifests.ts';

const CHART = {
  'web/Chart.yaml': 'apiVersion: v2\nname: web\nversion: 1.0.0\n',
  'web/values.yaml': 'git: true\n',
  'web/templates/pod.yaml': `{{- if .Values.git }}\n${yaml(gitPod('NAME')).replace('NAME', 'v{{ .Capabilities.KubeVersion.Minor }}')}{{- end }}\n`,
  'web/templates/plain.yaml': yaml(edgeService('plain')),
};
const OVERLAYS = {
  'base/kustomization.yaml': 'resources: [web.yaml]\n',
  'base/web.yaml': yaml(object('apps/v1', 'Deployment', 'shop/web', { spec: workloadSpec('web') })),
  'base/unlisted.yaml': yaml(edgeService('unlisted')),
  'prod/kustomization.yaml':
    'resources: [../base]\nnamePrefix: prod-\npatches: [{path: git.yaml}]\n',
  'prod/git.yaml': yaml(gitDeployment('shop/web')),
};

/** Scans with only the given programs on the PATH. */
function render(files, programs, args = []) {
  const PATH = folderWith();
  for (const name of programs) symlinkSync(findTool(name), join(PATH, name));
  return scanJson(['.', '--render', ...args], { cwd: folderWith(files), env: { PATH } });
}

describe.skipIf(!findTool('helm'))('with helm', () => {
  test('a chart is rendered for the target, and read in place of its templates', async () => {
    const { report } = await render(CHART, ['helm'], ['--target', '1.37']);
    expect(problems(report)).toEqual([
      'gitrepo-volume Pod/v37',
      'service-external-ips Service/plain',
    ]);
    expect(report.findings[0].location).toEqual({ file: 'web/Chart.yaml' });
    expect(report.gaps).toEqual([]);
  });

  test('a chart that fails is one gap with the reason, and its plain files are checked', async () => {
    const { report } = await render(
      { ...CHART, 'web/templates/a.yaml': '{{ required "set a host" .Values.host }}' },
      ['helm'],
    );
    expect(report.gaps).toMatchObject([
      { id: 'render-failed:web/Chart.yaml', message: expect.stringContaining('set a host') },
    ]);
    expect(problems(report)).toEqual(['service-external-ips Service/plain']);
  });
});

for (const program of ['kustomize', 'kubectl']) {
  test.skipIf(!findTool(program))(
    `${program} builds a leaf overlay in place of its base and patch`,
    async () => {
      const { report } = await render(OVERLAYS, [program]);
      expect(problems(report)).toEqual([
        'gitrepo-volume Deployment/prod-web',
        'service-external-ips Service/unlisted',
      ]);
      expect(report.gaps).toEqual([]);
    },
  );
}

test('a missing program is a gap that names it', async () => {
  const { report } = await render(CHART, []);
  expect(report.gaps).toMatchObject([
    { message: expect.stringContaining('`helm` is not on the PATH') },
  ]);
});

test('nothing is run without --render', async () => {
  const script = '#!/bin/sh\n: > "$0.ran"\n';
  const PATH = folderWith({ helm: script, kustomize: script });
  for (const name of ['helm', 'kustomize']) chmodSync(join(PATH, name), 0o755);
  const ran = () => ['helm', 'kustomize'].filter((name) => existsSync(join(PATH, `${name}.ran`)));
  const options = { cwd: folderWith({ ...CHART, ...OVERLAYS }), env: { PATH } };
  await scanJson(['.'], options);
  expect(ran()).toEqual([]);
  await scanJson(['.', '--render'], options);
  expect(ran()).toEqual(['helm', 'kustomize']);
});
