// Follows the HelmChart objects of k3s and RKE2.
import { refOf } from '../../../model/object.js';
import { k3sChart } from '../chart-refs.js';
import { Failure } from '../failure.js';
import { entriesAt, listAt, partOf, textAt, type Manifest, type Written } from '../written.js';
import { chartInPackage } from './helm/chart-store.js';
import { withRemoteChart } from './helm/job-charts.js';
import { renderRelease, type Release } from './helm/release.js';
import { settingOf, unreadValues, valuesIn } from './helm/values.js';
import { inputOf, lineageOf, type Job } from './job.js';
import { dataOf, secretsIn } from './secrets.js';

export async function followK3sChart(job: Job, helmChart: Manifest): Promise<void> {
  const spec = partOf(helmChart, 'spec');
  const { name, namespace } = refOf(helmChart.value);
  const config = inputOf(job, { kind: 'HelmChartConfig', name }, helmChart);
  const secrets = [...(helmChart.secrets ?? [])];

  function valuesOf(owner: Manifest): Written[] {
    const fromSecrets = listAt(owner.value, 'spec', 'valuesSecrets').flatMap((reference) => {
      const secret = job.references.find(
        { kind: 'Secret', name: textAt(reference, 'name') },
        owner,
      );
      return listAt(reference, 'keys').flatMap((key) => {
        const text = secret && dataOf(secret).get(String(key));
        const subject = `\`${key}\` of Secret \`${textAt(reference, 'name')}\``;
        if (text?.value === undefined) job.failures.push(unreadValues(subject, 'cannot be read'));
        return text ? valuesIn(text) : [];
      });
    });
    secrets.push(...fromSecrets.flatMap(({ value }) => secretsIn(value)));
    return [
      ...valuesIn(partOf(owner, 'spec', 'valuesContent')),
      partOf(owner, 'spec', 'values'),
      ...fromSecrets,
    ];
  }

  const release: Release = {
    ...lineageOf(helmChart),
    name,
    secrets,
    at: helmChart,
    namespace: textAt(spec.value, 'targetNamespace') ?? namespace,
    values: [helmChart, config ?? []].flat().flatMap(valuesOf),
    settings: entriesAt(spec.value, 'set').map(([key, value]) => {
      const isTyped = typeof value !== 'string' || /^(true|false|null)$/i.test(value);
      return settingOf(key, partOf(spec, 'set', key), isTyped ? 'set' : 'set-string');
    }),
  };
  const content = textAt(spec.value, 'chartContent');
  if (content) {
    return renderRelease(job, await chartInPackage(Buffer.from(content, 'base64')), release);
  }
  const ref = k3sChart(spec);
  if (!ref) throw new Failure('it names no chart', 'Set `spec.chart`.');
  await withRemoteChart(job, ref, helmChart, (chart) => renderRelease(job, chart, release));
}
