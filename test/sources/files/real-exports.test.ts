// What the real kubectl and helm write is read as the cluster itself is.
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { edgeService, gitDeployment, yaml } from '../manifests.ts';
import { folderWith, problems, scanJson } from '../../support/cli.ts';
import { hasControlPlane, startControlPlane } from '../../support/control-plane.ts';
import { object, podSpec } from '../../support/objects.ts';
import { findTool } from '../../support/tools.ts';

const FINDINGS = ['gitrepo-volume Deployment/web', 'service-external-ips Service/edge'];

describe.skipIf(!hasControlPlane)('real exports', () => {
  let plane;
  beforeAll(async () => {
    plane = await startControlPlane();
    const annotations = { long: 'it\'s: "long" '.repeat(20), lines: ' é\n\tb \n---\n' };
    const pod = object('v1', 'Pod', 'shop/plain', { metadata: { annotations }, spec: podSpec() });
    await plane.apply([
      object('v1', 'Namespace', 'shop'),
      gitDeployment('shop/web'),
      edgeService('edge'),
      pod,
    ]);
  });
  afterAll(() => plane?.stop());

  async function expectFindings(scan, findings = FINDINGS) {
    const { report } = await scan;
    expect({ found: problems(report), gaps: report.gaps }).toEqual({ found: findings, gaps: [] });
  }

  test.each([
    'get all -n shop -o json',
    'get all -n shop -o yaml --show-managed-fields',
    'get all -n shop -o kyaml',
    'label deployments,services --all -n shop a=b --dry-run=client -o yaml',
    'cluster-info dump --namespaces shop',
    'cluster-info dump --namespaces shop -o yaml',
  ])('kubectl %s', async (command) => {
    const input = await plane.kubectl(command.split(' '), { env: { KUBECTL_KYAML: 'true' } });
    await expectFindings(scanJson(['-'], { input }));
  });

  test('kubectl cluster-info dump, as a folder', async () => {
    const cwd = folderWith();
    await plane.kubectl(['cluster-info', 'dump', '--namespaces=shop', `--output-directory=${cwd}`]);
    await expectFindings(scanJson(['.'], { cwd }));
  });

  test.skipIf(!findTool('helm')).each(['secret', 'configmap'])(
    'an upgraded Helm release in %ss',
    async (driver) => {
      const chart = folderWith({
        'Chart.yaml': 'apiVersion: v2\nname: web\nversion: 1.0.0\n',
        'templates/web.yaml': yaml(gitDeployment('NAME')).replace(
          'NAME',
          'v{{ .Release.Revision }}',
        ),
      });
      const env = { HELM_DRIVER: driver, HELM_CACHE_HOME: join(chart, '.cache') };
      const upgrade = ['upgrade', '--install', 'web', chart, '-n', driver, '--create-namespace'];
      await plane.tool('helm', upgrade, { env });
      await plane.tool('helm', upgrade, { env });
      const input = await plane.kubectl(['get', driver, '-n', driver, '-o', 'yaml']);
      await expectFindings(scanJson(['-'], { input }), ['gitrepo-volume Deployment/v2']);
    },
  );
});
