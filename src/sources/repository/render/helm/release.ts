// Renders one release with `helm template`.
import { posix } from 'node:path';
import type { Location } from '../../../../model/input.js';
import type { KubeObject, Path } from '../../../../model/object.js';
import type { Manifest, Written } from '../../written.js';
import { addAll, deploy, type Job, type Lineage } from '../job.js';
import { postRender, type Edits } from '../kustomize/build.js';
import { objectsOfOutput } from '../output.js';
import { filesUnder, jsonFile, type Files } from '../programs.js';
import { fieldAt, lineInTemplate, trace } from '../trace.js';
import { documentOfChart, type Chart } from './chart.js';
import { forTarget } from './job-charts.js';
import { asValues, type Setting } from './values.js';

export interface Release extends Lineage {
  name: string;
  namespace?: string;
  /** A later one overrides an earlier one. */
  values: Written[];
  settings?: Setting[];
  postRenderers?: Edits[];
  skipCrds?: boolean;
  /** Those that the deployer tells the chart of, besides the target's. */
  apiVersions?: unknown[];
  /** Where a finding points when no nearer line can be told. */
  at: Pick<Written, 'locate'>;
}

/** The output of one template. */
interface Rendered {
  source?: string;
  objects: KubeObject[];
}

const SOURCE_COMMENT = /^# Source: [^/]+\/(.+)$/m;
const DOCUMENT_START = /^(?=---\n# Source: )/m;

export async function renderRelease(job: Job, chart: Chart, release: Release): Promise<void> {
  const { file, entry, environment, secrets, namespace, postRenderers = [] } = release;
  job.secrets.push(...(secrets ?? []));
  const templates = JSON.parse(await template(job, chart, release)) as Rendered[];
  let manifests = templates.flatMap(({ source, objects }) =>
    objects.map((value): Manifest => {
      const locate = locator(chart, release, value, source);
      return { value, locate, file, entry, environment, secrets };
    }),
  );
  for (const edits of postRenderers) manifests = await postRender(job, manifests, edits);
  deploy(job, manifests, namespace);
  addAll(job.replaced, chart.replaces);
}

/** Gives a list of `Rendered`, as JSON. */
function template(job: Job, chart: Chart, release: Release): Promise<string> {
  const { name, namespace = 'default', settings = [], skipCrds, secrets = [] } = release;
  const { target } = job.options;
  const values = release.values.filter(({ value }) => value !== undefined && value !== null);
  const { files: chartFiles, apiVersions } = forTarget(job, chart, release.apiVersions);
  const files: Files = new Map([
    ...values.map(({ value }, index) => [`values-${index}`, jsonFile(value)] as const),
    ...settings.map(({ value }, index) => [`setting-${index}`, Buffer.from(value)] as const),
  ]);
  const args = (folder: string, shared: string): string[] => [
    ...['template', `--namespace=${namespace}`, '--skip-tests'],
    ...(skipCrds ? [] : ['--include-crds']),
    ...(target ? [`--kube-version=${target}.0`] : []),
    ...apiVersions.map((api) => `--api-versions=${api}`),
    ...values.map((_, index) => `--values=${folder}/values-${index}`),
    ...settings.map(({ flag, name: key, value }, index) =>
      flag === 'set-file'
        ? `--${flag}=${key}=${folder}/setting-${index}`
        : `--${flag}=${key}=${value}`,
    ),
    ...['--', name, `${shared}/chart`],
  ];
  const command = {
    program: 'helm',
    args,
    files,
    sharedFiles: new Map(filesUnder('chart', chartFiles)),
  };
  return secrets.length > 0
    ? job.programs.run(command).then(storable)
    : job.programs.runCached(command, storable);
}

/** Parsed, and without the data of Secrets. */
function storable(output: string): string {
  const templates = output.split(DOCUMENT_START).map((text): Rendered => ({
    source: SOURCE_COMMENT.exec(text)?.[1],
    objects: objectsOfOutput(text).map((object) =>
      object.kind === 'Secret' ? { ...object, data: {}, stringData: {} } : object,
    ),
  }));
  return JSON.stringify(templates);
}

/** The release's values, then a chart's own defaults and template if they can be edited. */
function locator(
  chart: Chart,
  release: Release,
  object: KubeObject,
  source = '',
): Manifest['locate'] {
  return (path: Path): Location => {
    const field = fieldAt(object, path);
    const given = [...release.values, ...(release.settings ?? []).map(asValues)].reverse();
    const inValues = trace(given, field);
    if (inValues || chart.folder === undefined) return inValues ?? release.at.locate([]);
    const defaults = documentOfChart(chart, 'values.yaml');
    const inDefaults = defaults && trace([defaults], field);
    const file = posix.join(chart.folder, source);
    const text = chart.replaces.includes(file) ? chart.files.get(source)?.toString() : undefined;
    if (inDefaults || text === undefined) return inDefaults ?? release.at.locate([]);
    return { file, line: lineInTemplate(text, object.kind, field) };
  };
}
