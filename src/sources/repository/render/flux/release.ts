// Follows a Flux HelmRelease.
import { hash } from 'node:crypto';
import { posix } from 'node:path';
import { groupOf, refOf, valueAt } from '../../../../model/object.js';
import { fluxChart, fluxChartSpec } from '../../chart-refs.js';
import { Failure, missingPath, RENDER_YOURSELF } from '../../failure.js';
import { fluxPath, undefinedSource } from '../../flux-sources.js';
import { pinsOf } from '../../pins.js';
import { itemsOf, listAt, partOf, textAt, type Manifest, type Written } from '../../written.js';
import type { Chart } from '../helm/chart.js';
import { localChart, withRemoteChart } from '../helm/job-charts.js';
import { renderRelease, type Release } from '../helm/release.js';
import {
  settingOf,
  unreadValues,
  valuesFile,
  valuesIn,
  valuesInChart,
  type Setting,
} from '../helm/values.js';
import { inputOf, lineageOf, type Job } from '../job.js';
import { dataOf, secretsIn } from '../secrets.js';
import { editsOf } from './kustomization.js';

/** What one entry of `valuesFrom` gives. */
interface Given {
  values?: Written[];
  setting?: Setting;
  secrets?: string[];
}

const LONGEST_RELEASE_NAME = 53;

export async function followHelmRelease(job: Job, release: Manifest): Promise<void> {
  const ref = fluxChart(release, job.references);
  if (groupOf(release.value.apiVersion) === 'helm.fluxcd.io') {
    job.documents.push(...pinsOf(ref ? [ref] : [], release));
    throw new Failure('it is for the Helm Operator of Flux 1', RENDER_YOURSELF);
  }
  const { owner, spec } = fluxChartSpec(release, job.references) ?? {};
  if (!owner || !spec) throw undefinedSource(valueAt(release.value, ['spec', 'chartRef']));
  const mayLackFiles = valueAt(spec.value, ['ignoreMissingValuesFiles']) === true;
  const files = [...listAt(spec.value, 'valuesFiles'), textAt(spec.value, 'valuesFile') ?? []]
    .flat()
    .map(String);

  async function render(
    chart: Chart,
    read: (file: string) => Written[] | undefined,
  ): Promise<void> {
    const defaults = files.flatMap((file) => {
      const values = read(file);
      if (!values && !mayLackFiles) throw missingPath(file);
      return values ?? [];
    });
    // These files replace the chart's own values.
    const kept = [...chart.files].filter(
      ([name]) => name !== 'values.yaml' || defaults.length === 0,
    );
    const given = releaseOf(job, release);
    await renderRelease(
      job,
      { ...chart, files: new Map(kept) },
      { ...given, values: [...defaults, ...given.values] },
    );
  }

  if (ref) {
    const at = partOf(spec, 'valuesFiles');
    return withRemoteChart(job, ref, release, (chart) =>
      render(chart, (file) => valuesInChart(chart, file, at)),
    );
  }
  const chartPath = textAt(spec.value, 'chart') ?? '.';
  const source = valueAt(spec.value, ['sourceRef']) ?? valueAt(release.value, ['spec', 'chartRef']);
  const folder = fluxPath(source, chartPath, owner, job);
  await render(await localChart(job, folder), (file) => {
    const path = job.disk.join(
      folder,
      posix.relative(posix.join('/', chartPath), posix.join('/', file)),
    );
    return job.disk.isFile(path) ? valuesFile(job, path) : undefined;
  });
}

function releaseOf(job: Job, release: Manifest): Release {
  const spec = partOf(release, 'spec');
  const target = textAt(spec.value, 'targetNamespace');
  const own = refOf(release.value);
  const name = textAt(spec.value, 'releaseName') ?? (target ? `${target}-${own.name}` : own.name);
  const given = listAt(spec.value, 'valuesFrom').flatMap((each) => valuesFrom(job, each, release));
  return {
    ...lineageOf(release),
    name: shortened(name),
    namespace: target ?? own.namespace,
    values: [...given.flatMap(({ values = [] }) => values), partOf(spec, 'values')],
    settings: given.flatMap(({ setting }) => setting ?? []),
    secrets: [...(release.secrets ?? []), ...given.flatMap(({ secrets = [] }) => secrets)],
    postRenderers: itemsOf(spec, 'postRenderers').map((each) => editsOf(partOf(each, 'kustomize'))),
    skipCrds: textAt(spec.value, 'install', 'crds') === 'Skip',
    at: release,
  };
}

function shortened(name: string): string {
  if (name.length <= LONGEST_RELEASE_NAME) return name;
  return `${name.slice(0, 40)}-${hash('sha256', name).slice(0, 12)}`;
}

/** Values that cannot be read are a failure, and the release is still rendered without them. */
function valuesFrom(job: Job, reference: unknown, release: Manifest): Given | [] {
  const source = inputOf(job, reference, release);
  const key = textAt(reference, 'valuesKey') ?? 'values.yaml';
  const targetPath = textAt(reference, 'targetPath');
  const text = source && dataOf(source).get(key);
  const leftOut = (state: string): [] => {
    const subject = `\`${key}\` of ${textAt(reference, 'kind')} \`${textAt(reference, 'name')}\``;
    job.failures.push(unreadValues(subject, state));
    return [];
  };
  if (!text) return valueAt(reference, ['optional']) ? [] : leftOut('is not among the files read');
  if (text.value === undefined) {
    if (!targetPath) return leftOut('is encrypted');
    return { setting: settingOf(targetPath, { ...text, value: 'encrypted' }) };
  }
  const values = targetPath ? [] : valuesIn(text);
  const isSecret = source.value.kind === 'Secret';
  const own = isSecret ? secretsIn([text, ...values].map(({ value }) => value)) : [];
  const secrets = [...(source.secrets ?? []), ...own];
  if (!targetPath) return { values, secrets };
  // Anyone on the machine can read a program's arguments.
  const isHidden = own.length > 0 && !/^(true|false|\{.*\})$/.test(text.value);
  return { setting: settingOf(targetPath, text, isHidden ? 'set-file' : 'set'), secrets };
}
